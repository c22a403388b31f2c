#include "gridproof/run/workspace.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "gridproof/core/text.hpp"
#include "gridproof/run/surroundings.hpp"

namespace gridproof {
namespace {

namespace fs = std::filesystem;

fs::path make_scratch_folder() {
  const char* const chosen = std::getenv("TMPDIR");
  const fs::path parent = fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
  std::string path = parent / "gridproof-XXXXXX";
  if (mkdtemp(path.data()) == nullptr) {
    refuse_with_errno("create a folder in", printable(parent.string()));
  }
  return path;
}

[[noreturn]] void be_janitor(const fs::path& folder, int lifeline) {
  // It must outlive whatever is sent to the program's group or name.
  setsid();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, SIG_IGN);
  char byte = 0;
  TEMP_FAILURE_RETRY(read(lifeline, &byte, 1));
  std::error_code ignored;
  fs::remove_all(folder, ignored);
  _exit(0);
}

File create(const fs::path& scratch, const fs::path& name) {
  const std::string label =
      formatted("to the scratch folder in {} (TMPDIR)", printable(scratch.parent_path().string()));
  std::error_code ignored;
  fs::create_directories((scratch / name).parent_path(), ignored);
  File file(
      open((scratch / name).c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR),
      label);
  if (file.descriptor() < 0) refuse_with_errno("write", label);
  return file;
}

}  // namespace

ScratchFolder::ScratchFolder() : path_(make_scratch_folder()) {
  std::array<int, 2> ends{};
  janitor_ = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (janitor_ < 0) {
    rmdir(path_.c_str());
    refuse_with_errno("start", "a process");
  }
  if (janitor_ == 0) {
    close(ends[1]);
    be_janitor(path_, ends[0]);
  }
  close(ends[0]);
  lifeline_ = File(ends[1], "the janitor's pipe");
}

ScratchFolder::~ScratchFolder() {
  lifeline_ = File();
  TEMP_FAILURE_RETRY(waitpid(janitor_, nullptr, 0));
}

void ScratchFolder::require_room() const {
  // Taking the room, unlike asking how much is free, also meets a quota and `ulimit -f`.
  constexpr off_t needed = 16 * megabyte;
  const File probe = create(path_, "room");
  unlink((path_ / "room").c_str());
  if ((errno = posix_fallocate(probe.descriptor(), 0, needed)) != 0) {
    refuse_with_errno("write", probe.name());
  }
}

fs::path ScratchFolder::write(const fs::path& name, std::string_view text) const {
  create(path_, name).write(text);
  return path_ / name;
}

Workspace::Workspace(unsigned jobs) {
  // Each runner holds four files open.
  set_soft_limit(RLIMIT_NOFILE, 2048);
  for (unsigned job = 0; job < jobs; ++job) {
    runners.emplace_back(folder.path() / std::to_string(job));
  }
}

}  // namespace gridproof
