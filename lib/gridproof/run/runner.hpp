#pragma once

#include <sys/types.h>

#include <atomic>
#include <string_view>

#include "gridproof/core/file.hpp"
#include "gridproof/run/run.hpp"
#include "gridproof/run/run_folder.hpp"

namespace gridproof {

/// Runs one program at a time, each in a fresh folder and through no shell. It keeps a faulty
/// program from doing harm by accident; it is no sandbox against a hostile one.
class Runner {
 public:
  /// Forks, so create it before any thread. Its folders have names that start with `folder`.
  explicit Runner(std::filesystem::path folder);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner();

  /// Ends early on an interruption or on `cancel`. Throws a Refusal if the program cannot be
  /// started.
  [[nodiscard]] Run run(const CommandLine& command, std::string_view input, const RunLimits& limits,
                        const std::atomic<bool>* cancel = nullptr);

 private:
  void send(std::string_view message) const;
  void await_reply(std::string& errors, const std::atomic<bool>* cancel) const;

  RunFolder folder_;
  // Files in memory, unlike pipes, cannot block a program that never reads or never stops writing.
  File input_;
  File output_;
  File errors_;
  File socket_;
  pid_t keeper_ = 0;
};

}  // namespace gridproof
