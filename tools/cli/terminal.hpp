#pragma once

#include <string_view>

#include "gridproof/core/stopwatch.hpp"

namespace gridproof::cli {

/// Writes a line to standard error.
void tell(std::string_view message);

/// Whether standard output is a terminal on which the user wants colour.
bool stdout_has_color();

/// One line on standard error that is rewritten during a long job and wiped after it. It shows
/// only on a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { wipe(); }

  void show(std::string_view text);
  void wipe();

 private:
  bool is_terminal_;
  bool is_shown_ = false;
  Stopwatch stopwatch_;
  double next_time_ = 0.5;
};

}  // namespace gridproof::cli
