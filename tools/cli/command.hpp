#pragma once

#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

namespace gridproof::cli {

enum class ExitCode {
  done = 0,
  /// In the user's solver or output.
  fault_found = 1,
  refused = 2,
  /// gridproof itself.
  failed = 3,
};

struct Command {
  std::string_view name;
  /// The words after the name. A command whose first is PROBLEM takes that problem's options too.
  std::string_view operands;
  std::string_view summary;
  std::string_view example;
  std::vector<Option> options;
  ExitCode (*run)(const Arguments&);
  /// A contest system would take exit code 2 for a verdict, so a refusal must reach it as 3.
  bool (*is_run_by_contest)(std::span<const std::string> words) = nullptr;
};

}  // namespace gridproof::cli
