#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gridproof/core/board.hpp"
#include "gridproof/core/cell.hpp"
#include "gridproof/core/ruleset.hpp"

namespace gridproof {

/// What a start or a goal takes on its way from the text to a search.
inline constexpr std::uint64_t bytes_per_end = 100;

/// One question about a board: from any start to any goal.
struct Query {
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  /// The highest cost that the judge takes as success, where it sets one.
  std::optional<Cost> budget = {};

  /// One start and one goal.
  [[nodiscard]] bool has_two_ends() const { return starts.size() == 1 && goals.size() == 1; }
  friend bool operator==(const Query&, const Query&) = default;
};

struct Doubt;

/// A board and the questions about it. Markers such as `S` live in the queries, not on the board,
/// so that generating and shrinking treat the ends of every problem alike.
struct Case {
  Board board;
  std::vector<Query> queries;
  /// Set where the file brings rules that replace its problem's.
  std::shared_ptr<const Ruleset> own_rules = {};
  /// Set by a format whose text can be read in two ways, and settled by `for_each_case`.
  std::shared_ptr<const Doubt> doubt = {};

  friend bool operator==(const Case&, const Case&) = default;
};

struct Doubt {
  Case other_reading;
  /// The message for when the two readings give different results.
  std::string error;
};

/// A case with one query, built without the copies that an initializer list would make.
inline Case case_between(Board board, Cell start, Cell goal) {
  Case item{std::move(board), {}};
  item.queries.push_back({{start}, {goal}});
  return item;
}

/// The cases of one input file.
using Input = std::vector<Case>;

struct Answer {
  /// Absent if no route exists, and for counting problems.
  std::optional<Cost> cost = {};
  /// Filled only on request.
  Route route = {};
  /// In decimal; for counting problems only.
  std::string count = {};

  [[nodiscard]] bool is_within_budget(const Query& query) const {
    return cost && *cost <= query.budget.value_or(*cost);
  }
};

/// One query together with all that its answer depends on.
struct Puzzle {
  const Ruleset& rules;
  const Board& board;
  const Query& query;
};

}  // namespace gridproof
