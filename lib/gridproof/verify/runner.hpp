#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/verify/workspace.hpp"

namespace gridproof {

struct RunLimits {
  double cpu_seconds = 0;
  /// Resident memory. An address-space limit would kill the JVM and AddressSanitizer.
  std::uint64_t memory_bytes = 0;
  std::size_t output_bytes = 0;
};

enum class Ending { exited, signalled, out_of_time, out_of_memory, too_much_output, cancelled };

struct Run {
  Ending ending = Ending::exited;
  /// The exit code, or the signal.
  int code = 0;
  std::string output = {};
  /// The start and the end of standard error.
  std::string errors = {};
  double cpu_seconds = 0;
  double wall_seconds = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

/// Runs one program at a time, in a folder of its own and through no shell. It keeps a faulty
/// program from doing harm by accident; it is no sandbox against a hostile one.
class Runner {
 public:
  Runner(const Workspace& workspace, unsigned slot);

  /// The first word is the program's full path. Ends early on an interruption or on `cancel`.
  /// Throws a Refusal if the program cannot be started.
  [[nodiscard]] Run run(const std::vector<std::string>& command, std::string_view input,
                        const RunLimits& limits, const std::atomic<bool>* cancel = nullptr) const;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  std::atomic<pid_t>& group_;
  std::filesystem::path folder_;
  std::vector<std::string> environment_;
};

}  // namespace gridproof
