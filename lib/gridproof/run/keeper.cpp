#include "gridproof/run/keeper.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>

#include "gridproof/core/file.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/run/surroundings.hpp"
#include "gridproof/run/usage.hpp"

namespace gridproof::keeper {
namespace {

constexpr int tick_milliseconds = 10;

/// What the programs inherit must not depend on how gridproof was started.
void settle_in(std::array<int, 3> streams) {
  setsid();
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t all{};
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // A huge page would count 2 MB for one byte touched.
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  for (std::size_t stream = 0; stream < streams.size(); ++stream) {
    dup2(streams[stream], static_cast<int>(stream));
  }
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU, RLIMIT_NPROC}) {
    set_soft_limit(resource, RLIM_INFINITY);
  }
  set_soft_limit(RLIMIT_CORE, 0);
  // A judge does not count leaks, and writes its numbers with a point.
  setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
  setenv("LC_ALL", "C.UTF-8", 1);
}

std::optional<Ending> broken_limit(const RunLimits& limits, double wall_seconds) {
  struct stat output {};
  fstat(STDOUT_FILENO, &output);
  if (static_cast<std::size_t>(output.st_size) > limits.output_bytes) {
    return Ending::too_much_output;
  }
  const Usage usage = usage_below(getpid());
  if (usage.resident_bytes > limits.memory_bytes) return Ending::out_of_memory;
  // The wall clock is for a program that sleeps, so waiting for a core does not count.
  const bool is_stuck = wall_seconds - usage.queued_seconds > 2 * limits.cpu_seconds + 0.25;
  if (usage.cpu_seconds > limits.cpu_seconds || is_stuck) return Ending::out_of_time;
  return std::nullopt;
}

/// Waits for the child to end by itself, or says why it must be stopped.
std::optional<Ending> watch(pid_t child, int socket, const RunLimits& limits) {
  const File exit_notice(static_cast<int>(syscall(SYS_pidfd_open, child, 0)), "a process");
  std::array<pollfd, 2> events{{{exit_notice.descriptor(), POLLIN, 0}, {socket, POLLIN, 0}}};
  for (const Stopwatch stopwatch;;) {
    poll(events.data(), events.size(), tick_milliseconds);
    siginfo_t state{};
    waitid(P_PID, static_cast<id_t>(child), &state, WEXITED | WNOHANG | WNOWAIT);
    if (state.si_pid != 0) return std::nullopt;
    if (events[1].revents != 0) return Ending::cancelled;
    if (const auto ending = broken_limit(limits, stopwatch.seconds())) return ending;
  }
}

/// Each orphan that dies hands its own children over to the keeper.
void end_orphans() {
  while (waitpid(-1, nullptr, WNOHANG) >= 0) {
    const std::vector<pid_t> orphans = children_of(getpid());
    if (orphans.empty()) return;
    for (const pid_t orphan : orphans) kill(orphan, SIGKILL);
    for (const pid_t orphan : orphans) waitpid(orphan, nullptr, 0);
  }
}

/// 0 unless the peak is the child's own.
std::uint64_t peak_of(const rusage& child) {
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  return child.ru_maxrss > own.ru_maxrss ? static_cast<std::uint64_t>(child.ru_maxrss) * 1024 : 0;
}

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

Exit finish(pid_t child, std::optional<Ending> stopped, const RunLimits& limits) {
  // The child is not yet reaped, so its number cannot have gone to another process.
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  end_orphans();

  Exit exit{.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
            .cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
            .peak_bytes = peak_of(usage)};
  exit.ending = stopped                                 ? *stopped
                : exit.peak_bytes > limits.memory_bytes ? Ending::out_of_memory
                : exit.cpu_seconds > limits.cpu_seconds ? Ending::out_of_time
                : WIFSIGNALED(status)                   ? Ending::signalled
                                                        : Ending::exited;
  return exit;
}

Reply run(std::string& message, int socket) {
  RunLimits limits;
  std::memcpy(&limits, message.data(), sizeof limits);
  const char* const folder = &message[sizeof limits];
  std::vector<char*> arguments;
  for (auto end = message.find('\0', sizeof limits); end + 1 < message.size();
       end = message.find('\0', end + 1)) {
    arguments.push_back(&message[end + 1]);
  }
  arguments.push_back(nullptr);

  set_soft_limit(RLIMIT_STACK, limits.memory_bytes);
  set_soft_limit(RLIMIT_FSIZE, limits.output_bytes + largest_own_file);
  setenv("TMPDIR", folder, 1);
  setenv("PWD", folder, 1);
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

  const Stopwatch stopwatch;
  pid_t child = 0;
  Reply reply{.error = chdir(folder) != 0 ? errno
                                          : posix_spawnp(&child, arguments.front(), nullptr,
                                                         &attributes, arguments.data(), environ)};
  posix_spawnattr_destroy(&attributes);
  if (reply.error == 0) reply.exit = finish(child, watch(child, socket, limits), limits);
  reply.exit.wall_seconds = stopwatch.seconds();
  return reply;
}

}  // namespace

std::string start_message(const RunLimits& limits, const std::filesystem::path& folder,
                          const Words& words) {
  std::string message(reinterpret_cast<const char*>(&limits), sizeof limits);
  message.append(folder.native()) += '\0';
  for (const std::string& word : words) message.append(word) += '\0';
  return message;
}

void serve(int socket, std::array<int, 3> streams) {
  // An exception must not unwind into the frames that this process shares with gridproof.
  try {
    settle_in(streams);
    for (ssize_t size = 0; (size = recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC)) > 0;) {
      std::string message(static_cast<std::size_t>(size), '\0');
      recv(socket, message.data(), message.size(), 0);
      if (message == stop_message) continue;
      const Reply reply = run(message, socket);
      send(socket, &reply, sizeof reply, MSG_NOSIGNAL);
    }
  } catch (...) {
    end_orphans();
  }
  _exit(0);
}

}  // namespace gridproof::keeper
