#include "gridproof/verify/runner.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <optional>

#include "gridproof/core/stopwatch.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/verify/interruption.hpp"
#include "gridproof/verify/usage.hpp"

namespace gridproof {
namespace {

constexpr int tick_milliseconds = 10;

File checked(int descriptor, const char* name) {
  if (descriptor < 0) refuse_with_errno("create", name);
  return {descriptor, name};
}

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

void set_limit(decltype(RLIMIT_CORE) resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

/// All that the child needs, made ready beforehand because it may not allocate.
struct Launch {
  std::vector<char*> arguments;
  std::vector<char*> environment;
  const char* folder;
  std::array<int, 3> streams;
  RunLimits limits;
  std::atomic<pid_t>& group;
  std::atomic<int> error = 0;

  [[noreturn]] void become_child() {
    setpgid(0, 0);
    group = getpid();
    for (std::size_t stream = 0; stream < streams.size(); ++stream) {
      dup2(streams[stream], static_cast<int>(stream));
    }
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, limits.memory_bytes);
    set_limit(RLIMIT_FSIZE, limits.output_bytes + 1);
    std::signal(SIGXFSZ, SIG_DFL);
    if (chdir(folder) == 0) execve(arguments.front(), arguments.data(), environment.data());
    error = errno;
    _exit(127);
  }

  /// fork would copy the page tables for every run, and posix_spawn cannot set limits.
  [[gnu::noinline]] pid_t start() {
    const pid_t child = vfork();
    if (child == 0) become_child();
    if (child < 0) error = errno;
    return child;
  }
};

/// Keeps the two ends of a stream that may be endless; false once it has ended or is empty.
bool drain(const File& pipe, std::string& kept) {
  constexpr std::size_t end_size = 4096;
  std::array<char, 16 * end_size> buffer;
  const auto count = read(pipe.descriptor(), buffer.data(), buffer.size());
  if (count <= 0) return false;
  kept.append(buffer.data(), static_cast<std::size_t>(count));
  if (kept.size() > 2 * end_size) kept.erase(end_size, kept.size() - 2 * end_size);
  return true;
}

bool has_ended(pid_t child) {
  siginfo_t state{};
  waitid(P_PID, static_cast<id_t>(child), &state, WEXITED | WNOHANG | WNOWAIT);
  return state.si_pid != 0;
}

std::optional<Ending> broken_limit(pid_t child, const RunLimits& limits, double wall_seconds) {
  const Usage usage = usage_of(child);
  if (usage.resident_bytes > limits.memory_bytes) return Ending::out_of_memory;
  // The wall clock is for a program that sleeps, so waiting for a core does not count.
  const bool is_stuck = wall_seconds - usage.queued_seconds > 2 * limits.cpu_seconds + 0.25;
  if (usage.cpu_seconds > limits.cpu_seconds || is_stuck) return Ending::out_of_time;
  return std::nullopt;
}

/// Waits for the child to end by itself, or says why it must be stopped.
std::optional<Ending> watch(pid_t child, const File& output, const File& errors,
                            const RunLimits& limits, const std::atomic<bool>* cancel, Run& run) {
  const File exit_notice(static_cast<int>(syscall(SYS_pidfd_open, child, 0)), "a process");
  std::array<pollfd, 2> events{
      {{exit_notice.descriptor(), POLLIN, 0}, {errors.descriptor(), POLLIN, 0}}};
  const Stopwatch stopwatch;
  for (double checked = 0;;) {
    poll(events.data(), events.size(), tick_milliseconds);
    if (events[1].revents != 0 && !drain(errors, run.errors)) events[1].fd = -1;
    if (has_ended(child)) return std::nullopt;
    if (interruption() != 0 || (cancel != nullptr && *cancel)) return Ending::cancelled;
    if (stopwatch.seconds() < checked + tick_milliseconds / 1e3) continue;
    checked = stopwatch.seconds();
    if (output.size() > limits.output_bytes) return Ending::too_much_output;
    if (const auto ending = broken_limit(child, limits, checked)) return ending;
  }
}

/// A child's peak starts from its parent's, so only a higher one is its own.
bool peaked_above(const rusage& child, std::uint64_t bytes) {
  rusage own{};
  return static_cast<std::uint64_t>(child.ru_maxrss) * 1024 > bytes &&
         getrusage(RUSAGE_SELF, &own) == 0 && child.ru_maxrss > own.ru_maxrss;
}

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Runner::Runner(const Workspace& workspace, unsigned slot)
    : group_(workspace.group(slot)), folder_(workspace.path() / std::to_string(slot)) {
  std::filesystem::create_directories(folder_);
  // A judge does not count leaks.
  environment_ = {"TMPDIR=" + folder_.string(), "ASAN_OPTIONS=detect_leaks=0"};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    if (!setting.starts_with("TMPDIR=") && !setting.starts_with("ASAN_OPTIONS=")) {
      environment_.emplace_back(setting);
    }
  }
}

Run Runner::run(const std::vector<std::string>& command, std::string_view input,
                const RunLimits& limits, const std::atomic<bool>* cancel) const {
  // Files in memory, unlike pipes, cannot block a program that never reads or never stops writing.
  const File in = checked(memfd_create("input", MFD_CLOEXEC), "the solver's input");
  const File out = checked(memfd_create("output", MFD_CLOEXEC), "the solver's output");
  in.write(input);
  lseek(in.descriptor(), 0, SEEK_SET);
  std::array<int, 2> ends{-1, -1};
  const File errors = checked(pipe2(ends.data(), O_CLOEXEC) == 0 ? ends[0] : -1, "a pipe");
  fcntl(errors.descriptor(), F_SETFL, O_NONBLOCK);

  const Stopwatch stopwatch;
  Launch launch{pointers_to(command),
                pointers_to(environment_),
                folder_.c_str(),
                {in.descriptor(), out.descriptor(), ends[1]},
                limits,
                group_};
  const pid_t child = launch.start();
  close(ends[1]);

  Run run;
  std::optional<Ending> stopped;
  int status = 0;
  rusage usage{};
  if (child > 0) {
    stopped = watch(child, out, errors, limits, cancel, run);
    // The child is not yet reaped, so its number cannot have gone to another process.
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    group_ = 0;
    TEMP_FAILURE_RETRY(wait4(child, &status, 0, &usage));
  }
  if (launch.error != 0) {
    errno = launch.error;
    refuse_with_errno("run", printable(command.front()));
  }

  drain(errors, run.errors);
  lseek(out.descriptor(), 0, SEEK_SET);
  run.output = out.read_all(limits.output_bytes);
  run.cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
  run.wall_seconds = stopwatch.seconds();
  run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  if (stopped) {
    run.ending = *stopped;
  } else if (run.output.size() > limits.output_bytes) {
    run.ending = Ending::too_much_output;
  } else if (peaked_above(usage, limits.memory_bytes)) {
    run.ending = Ending::out_of_memory;
  } else if (run.cpu_seconds > limits.cpu_seconds) {
    run.ending = Ending::out_of_time;
  } else {
    run.ending = WIFSIGNALED(status) ? Ending::signalled : Ending::exited;
  }
  return run;
}

}  // namespace gridproof
