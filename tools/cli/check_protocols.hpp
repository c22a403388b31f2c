#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "gridproof/judge/comparison.hpp"

/// The ways in which contest systems call a checker and read its verdict.
namespace gridproof::cli {

struct CheckRequest {
  std::string input;
  std::string output;
  std::optional<std::string> answer = {};
  /// Absent: those of the problem's judge.
  std::optional<Conventions> conventions = {};
  /// A contest system must stop at a wrong answer file. To a person it is only worth a note.
  bool is_for_a_contest = false;
};

using Check = std::function<Finding(const CheckRequest&)>;

ExitCode check_plainly(const Arguments& arguments, const Check& check);
/// As a checker written with testlib.h.
ExitCode check_as_testlib(const Arguments& arguments, const Check& check);
/// As the default output validator of the ICPC problem package format.
ExitCode check_as_icpc(const Arguments& arguments, const Check& check);

}  // namespace gridproof::cli
