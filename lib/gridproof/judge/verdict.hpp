#pragma once

#include <string_view>

namespace gridproof {

enum class Verdict {
  passed,
  wrong_answer,
  presentation_error,
  runtime_error,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
};

constexpr std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::passed: return "passed";
    case Verdict::wrong_answer: return "wrong-answer";
    case Verdict::presentation_error: return "presentation-error";
    case Verdict::runtime_error: return "runtime-error";
    case Verdict::time_limit: return "time-limit";
    case Verdict::memory_limit: return "memory-limit";
    case Verdict::output_limit: return "output-limit";
    case Verdict::compile_error: return "compile-error";
  }
  return "";
}

/// Whether a large batch of cases could cause the verdict in a right solver.
constexpr bool is_about_resources(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit;
}

}  // namespace gridproof
