#pragma once

#include <string>

#include "gridproof/core/board_text.hpp"
#include "gridproof/core/problem.hpp"
#include "gridproof/core/text.hpp"
#include "puzzles/rulesets.hpp"

/// What most format files need.
namespace gridproof::formats {

inline constexpr Range any_number{1, unlimited};

/// The cost on a line, or -1 if there is no route within the budget.
inline void write_cost(std::string& text, const SolvedCase& solved) {
  const Answer& answer = solved.answers.front();
  append(text, "{}\n", answer.is_within_budget(solved.item.queries.front()) ? *answer.cost : -1);
}

inline void write_count(std::string& text, const SolvedCase& solved) {
  append(text, "{}\n", solved.answers.front().count);
}

}  // namespace gridproof::formats
