#include "gridproof/run/runner.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/run/interruption.hpp"
#include "gridproof/run/keeper.hpp"

namespace gridproof {
namespace {

File checked(int descriptor, const char* name) {
  if (descriptor < 0) refuse_with_errno("create", name);
  return {descriptor, name};
}

void refill(const File& file, std::string_view text) {
  if (ftruncate(file.descriptor(), 0) != 0) refuse_with_errno("write", file.name());
  lseek(file.descriptor(), 0, SEEK_SET);
  if (text.empty()) return;
  file.write(text);
  lseek(file.descriptor(), 0, SEEK_SET);
}

/// Keeps the two ends of a stream that may be endless; false if it has nothing for now.
bool drain(const File& pipe, std::string& kept) {
  constexpr std::size_t end_size = 4096;
  std::array<char, 16 * end_size> buffer;
  const auto count = read(pipe.descriptor(), buffer.data(), buffer.size());
  if (count <= 0) return false;
  kept.append(buffer.data(), static_cast<std::size_t>(count));
  if (kept.size() > 2 * end_size) kept.erase(end_size, kept.size() - 2 * end_size);
  return true;
}

[[noreturn]] void refuse_to_run(const std::string& program, int error) {
  if (error == ENOENT && program.find('/') == std::string::npos) {
    throw Refusal(formatted("cannot find the program {} on the PATH", excerpt(program)));
  }
  errno = error;
  refuse_with_errno("run", printable(program));
}

}  // namespace

Runner::Runner(std::filesystem::path folder)
    : folder_(std::move(folder)),
      input_(checked(memfd_create("input", MFD_CLOEXEC), "the solver's input")),
      output_(checked(memfd_create("output", MFD_CLOEXEC), "the solver's output")) {
  std::array<int, 2> ends{};
  errors_ = checked(pipe2(ends.data(), O_CLOEXEC) == 0 ? ends[0] : -1, "a pipe");
  const File error_stream(ends[1], "a pipe");
  fcntl(errors_.descriptor(), F_SETFL, O_NONBLOCK);
  socket_ = checked(
      socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0 ? ends[0] : -1,
      "a socket");
  const File keepers_socket(ends[1], "a socket");

  keeper_ = fork();
  if (keeper_ < 0) refuse_with_errno("start", "a process");
  if (keeper_ > 0) return;
  socket_ = File();
  keeper::serve(keepers_socket.descriptor(),
                {input_.descriptor(), output_.descriptor(), error_stream.descriptor()});
}

Runner::~Runner() {
  // Later keepers hold this end too, so closing it would not be enough.
  shutdown(socket_.descriptor(), SHUT_RDWR);
  TEMP_FAILURE_RETRY(waitpid(keeper_, nullptr, 0));
}

void Runner::send(std::string_view message) const {
  if (TEMP_FAILURE_RETRY(
          ::send(socket_.descriptor(), message.data(), message.size(), MSG_NOSIGNAL)) < 0) {
    refuse_with_errno("start", "the solver");
  }
}

void Runner::await_reply(std::string& errors, const std::atomic<bool>* cancel) const {
  constexpr int tick_milliseconds = 10;
  std::array<pollfd, 2> events{
      {{socket_.descriptor(), POLLIN, 0}, {errors_.descriptor(), POLLIN, 0}}};
  for (bool is_stopped = false; events[0].revents == 0;) {
    if (!is_stopped && (interruption() != 0 || (cancel != nullptr && *cancel))) {
      send(keeper::stop_message);
      is_stopped = true;
    }
    poll(events.data(), events.size(), tick_milliseconds);
    if (events[1].revents != 0) drain(errors_, errors);
  }
}

Run Runner::run(const CommandLine& command, std::string_view input, const RunLimits& limits,
                const std::atomic<bool>* cancel) {
  refill(input_, input);
  refill(output_, "");
  send(keeper::start_message(limits, folder_.prepare(command), command.words));

  std::string errors;
  await_reply(errors, cancel);
  keeper::Reply reply;
  if (TEMP_FAILURE_RETRY(recv(socket_.descriptor(), &reply, sizeof reply, 0)) != sizeof reply) {
    throw Refusal("the process that watches the solver was killed");
  }
  if (reply.error != 0) refuse_to_run(command.words.front(), reply.error);
  while (drain(errors_, errors)) {
  }

  lseek(output_.descriptor(), 0, SEEK_SET);
  Run run{reply.exit, output_.read_all(limits.output_bytes), std::move(errors)};
  if (run.ending != Ending::cancelled && run.output.size() > limits.output_bytes) {
    run.ending = Ending::too_much_output;
  }
  return run;
}

}  // namespace gridproof
