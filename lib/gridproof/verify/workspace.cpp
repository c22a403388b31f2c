#include "gridproof/verify/workspace.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <new>

#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

std::filesystem::path make_scratch_folder() {
  const char* const chosen = std::getenv("TMPDIR");
  const std::filesystem::path parent =
      std::filesystem::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
  std::string path = parent / "gridproof-XXXXXX";
  if (mkdtemp(path.data()) == nullptr) {
    refuse_with_errno("create a folder in", printable(parent.string()));
  }
  return path;
}

}  // namespace

Workspace::Workspace() : path_(make_scratch_folder()) {
  void* const shared =
      mmap(nullptr, sizeof(Groups), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::bad_alloc();
  groups_ = new (shared) Groups{};

  std::array<int, 2> ends{};
  janitor_ = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (janitor_ < 0) {
    rmdir(path_.c_str());
    refuse_with_errno("start", "a process");
  }
  if (janitor_ == 0) {
    close(ends[1]);
    be_janitor(ends[0]);
  }
  close(ends[0]);
  lifeline_ = File(ends[1], "the janitor's pipe");
}

Workspace::~Workspace() {
  lifeline_ = File();
  TEMP_FAILURE_RETRY(waitpid(janitor_, nullptr, 0));
  munmap(groups_, sizeof(Groups));
}

void Workspace::be_janitor(int lifeline) const {
  // It must outlive whatever is sent to the program's group or name.
  setsid();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, SIG_IGN);

  char byte = 0;
  TEMP_FAILURE_RETRY(read(lifeline, &byte, 1));
  for (const std::atomic<pid_t>& group : *groups_) {
    if (group != 0) kill(-group, SIGKILL);
  }
  // A process that is still dying may add a file behind our back.
  std::error_code error;
  for (int tries = 0; std::filesystem::remove_all(path_, error), error && tries < 20; ++tries) {
    usleep(10'000);
  }
  _exit(0);
}

}  // namespace gridproof
