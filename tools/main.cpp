#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <exception>
#include <new>
#include <string>
#include <vector>

#include "cli/dispatch.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"

namespace {

/// A file that we open must not take the number of a standard stream that the caller has closed.
/// The stand-in faces the wrong way, so using the stream is still an error.
void reserve_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

}  // namespace

int main(int argc, char** argv) {
  using namespace gridproof;
  using cli::ExitCode;
  reserve_closed_streams();
  // A closed pipe ends the run quietly, and a file-size limit is an error like any other.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(cli::dispatch(cli::all_commands(), {argv + 1, argv + argc}));
  } catch (const InputError& error) {
    cli::tell(error.what());
    return static_cast<int>(ExitCode::refused);
  } catch (const Refusal& error) {
    cli::tell(std::string("gridproof: ") + error.what());
    return static_cast<int>(ExitCode::refused);
  } catch (const std::bad_alloc&) {
    cli::tell("gridproof: out of memory; this input needs more than the system gives");
    return static_cast<int>(ExitCode::refused);
  } catch (const std::exception& error) {
    cli::tell(std::string("gridproof: internal error: ") + error.what());
    return static_cast<int>(ExitCode::failed);
  }
}
