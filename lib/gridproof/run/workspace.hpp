#pragma once

#include <sys/types.h>

#include <deque>
#include <filesystem>

#include "gridproof/core/file.hpp"
#include "gridproof/run/runner.hpp"

namespace gridproof {

/// A folder under TMPDIR. A janitor process removes it once this process and those that it forks
/// have let go of it or died, even by SIGKILL.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Throws a Refusal if the disk is all but full, so that a program may have failed for that.
  void require_room() const;
  /// Gives the new file's path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view text) const;

 private:
  std::filesystem::path path_;
  File lifeline_;
  pid_t janitor_;
};

/// Where solvers are built and run. Create it before any thread, and while the process is small.
struct Workspace {
  explicit Workspace(unsigned jobs);

  ScratchFolder folder;
  /// One for each job.
  std::deque<Runner> runners;
};

}  // namespace gridproof
