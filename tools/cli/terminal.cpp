#include "cli/terminal.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace gridproof::cli {
namespace {

constexpr std::string_view wipe_line = "\r\033[K";

/// There is nowhere to report a failure of standard error.
void write_error(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

bool is_capable_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

void tell(std::string_view message) {
  write_error(std::string(message) + (message.ends_with('\n') ? "" : "\n"));
}

bool stdout_has_color() {
  const char* const no_color = std::getenv("NO_COLOR");
  return is_capable_terminal(STDOUT_FILENO) && (no_color == nullptr || *no_color == '\0');
}

Progress::Progress() : is_terminal_(is_capable_terminal(STDERR_FILENO)) {}

void Progress::show(std::string_view text) {
  if (!is_terminal_ || stopwatch_.seconds() < next_time_) return;
  next_time_ = stopwatch_.seconds() + 0.1;
  is_shown_ = true;
  write_error(std::string(wipe_line).append(text));
}

void Progress::wipe() {
  if (is_shown_) write_error(std::string(wipe_line));
  is_shown_ = false;
}

}  // namespace gridproof::cli
