#include "cli/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::cli {
namespace {

constexpr std::size_t buffer_size = std::size_t{64} << 10;

std::atomic<const char*> unfinished_file = nullptr;

void remove_unfinished_file(int signal) {
  if (const char* const path = unfinished_file) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// Leaves alone a signal that is ignored or that the command handles itself.
void remove_on_signal(const char* path) {
  unfinished_file = path;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction current {};
    sigaction(signal, nullptr, &current);
    if (current.sa_handler == SIG_DFL) std::signal(signal, remove_unfinished_file);
  }
}

}  // namespace

Output::Output(const std::optional<std::string>& path) {
  if (!path || *path == "-") {
    file_ = File(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0), "standard output");
    is_terminal_ = isatty(STDOUT_FILENO) != 0;
    return;
  }
  struct stat old {};
  const bool exists = stat(path->c_str(), &old) == 0;
  if (exists &&
      (!S_ISREG(old.st_mode) || path->starts_with("/dev/std") || path->starts_with("/dev/fd/"))) {
    // A device or a pipe cannot be replaced.
    file_ = File(open(path->c_str(), O_WRONLY | O_APPEND | O_CLOEXEC), printable(*path));
  } else if (!exists || access(path->c_str(), W_OK) == 0) {
    target_ = exists ? std::filesystem::canonical(*path) : std::filesystem::path(*path);
    temporary_ = target_.parent_path() / formatted(".gridproof-{}.tmp", getpid());
    remove_on_signal(temporary_.c_str());
    const mode_t mode = exists ? old.st_mode & ACCESSPERMS : DEFFILEMODE;
    file_ = File(open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode),
                 printable(*path));
  }
  if (file_.descriptor() < 0) {
    unfinished_file = nullptr;
    refuse_with_errno("write", printable(*path));
  }
  if (exists && !temporary_.empty()) fchmod(file_.descriptor(), old.st_mode & ACCESSPERMS);
}

Output::~Output() {
  if (!temporary_.empty()) {
    unlink(temporary_.c_str());
    unfinished_file = nullptr;
    return;
  }
  try {
    flush();
  } catch (const Refusal&) {  // The error that kept us from committing is the one to report.
  }
}

void Output::written() {
  if (buffer_.size() >= buffer_size || is_terminal_) flush();
}

void Output::write(std::string_view text) {
  if (text.size() < buffer_size) {
    buffer_ += text;
    return written();
  }
  flush();
  file_.write(text);
}

void Output::flush() {
  file_.write(buffer_);
  buffer_.clear();
}

void Output::commit() {
  flush();
  if (temporary_.empty()) return;
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    refuse_with_errno("write", file_.name());
  }
  unfinished_file = nullptr;
  temporary_.clear();
}

void write_file(const std::optional<std::string>& path, std::string_view text) {
  Output output(path);
  output.write(text);
  output.commit();
}

void require_writable(const std::string& path) {
  // Opening a pipe would wait for its reader, and closing it would send that away.
  std::error_code error;
  if (!std::filesystem::is_fifo(path, error)) const Output trial(path);
}

void require_apart(const std::string& output, std::span<const std::string> inputs) {
  struct stat written {};
  if (output == "-" || stat(output.c_str(), &written) != 0 || !S_ISREG(written.st_mode)) return;
  for (const std::string& input : inputs) {
    struct stat read {};
    if ((input == "-" ? fstat(STDIN_FILENO, &read) : stat(input.c_str(), &read)) == 0 &&
        read.st_dev == written.st_dev && read.st_ino == written.st_ino) {
      throw Refusal(
          formatted("will not overwrite {}, which this command may read; write to another file",
                    printable(output)));
    }
  }
}

}  // namespace gridproof::cli
