#include <csignal>
#include <exception>
#include <new>
#include <string>
#include <vector>

#include "cli/dispatch.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/errors.hpp"

int main(int argc, char** argv) {
  using namespace gridproof;
  using cli::ExitCode;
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
