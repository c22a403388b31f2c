#include "gridproof/judge/promises.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"
#include "gridproof/search/find_routes.hpp"

namespace gridproof {
namespace {

using Breach = std::optional<std::string>;

std::string range_text(Range range, std::string_view noun) {
  if (range.least == range.most) return counted(range.least, noun);
  if (range.most == unlimited) return "at least " + counted(range.least, noun);
  return formatted("{} to {}", range.least, counted(range.most, noun));
}

Breach outside(Range range, std::int64_t value, std::string_view noun) {
  if (range.contains(value)) return std::nullopt;
  return formatted("expected {}, found {}", range_text(range, noun), value);
}

std::string_view footing_text(Footing footing) {
  switch (footing) {
    case Footing::open: return "on an open cell";
    case Footing::not_wall: return "not on a wall";
    case Footing::wall: return "on a piece";
    default: return "on any cell";
  }
}

std::vector<Cell> pinned_cells(const EndLimits& limits, Size size) {
  std::vector<Cell> cells = limits.pinned;
  for (Cell& cell : cells) {
    cell = {cell.row < 0 ? cell.row + size.rows : cell.row,
            cell.col < 0 ? cell.col + size.cols : cell.col};
  }
  return cells;
}

Breach board_breach(const Problem& problem, const Board& board) {
  const Limits& limits = problem.limits;
  if (auto breach = outside(limits.rows, board.rows_per_floor(), "row")) return breach;
  if (auto breach = outside(limits.cols, board.cols(), "column")) return breach;
  if (auto breach = outside(limits.floors, board.floors(), "floor")) return breach;
  if (limits.square && board.rows() != board.cols()) {
    return "expected a square board, found an oblong one";
  }
  if (limits.walls.most == unlimited) return std::nullopt;
  return outside(limits.walls, board.count(problem.alphabet->wall), "wall");
}

Breach ends_breach(const Problem& problem, const Board& board, const EndLimits& limits,
                   std::vector<Cell> ends, std::string_view noun) {
  if (auto breach = outside(limits.count, std::ssize(ends), noun)) return breach;
  if (!limits.pinned.empty() && ends != pinned_cells(limits, board.size())) {
    return formatted("expected the {} in its fixed place, found it elsewhere", noun);
  }
  for (const Cell end : ends) {
    if (!board.size().contains(end)) {
      return formatted("expected the {} on the board, found it outside", noun);
    }
    if (!can_stand(problem.alphabet, limits.footing, board[end])) {
      return formatted("expected the {} {}, found it on '{}'", noun, footing_text(limits.footing),
                       board[end]);
    }
  }
  std::ranges::sort(ends);
  if (std::ranges::adjacent_find(ends) != ends.end()) {
    return formatted("expected each {} on a cell of its own, found two on one", noun);
  }
  return std::nullopt;
}

Breach query_breach(const Problem& problem, const Puzzle& puzzle) {
  const Limits& limits = problem.limits;
  const Query& query = puzzle.query;
  if (auto breach = ends_breach(problem, puzzle.board, limits.starts, query.starts, "start")) {
    return breach;
  }
  if (auto breach = ends_breach(problem, puzzle.board, limits.goals, query.goals, "goal")) {
    return breach;
  }
  if (!limits.ends_may_coincide &&
      std::ranges::find_first_of(query.starts, query.goals) != query.starts.end()) {
    return "expected two different ends, found the same cell twice";
  }
  if (limits.budget && !limits.budget->contains(query.budget.value_or(-1))) {
    return formatted("expected a highest allowed cost from {} to {}, found {}",
                     limits.budget->least, limits.budget->most, query.budget.value_or(-1));
  }
  if (limits.reachable && !find_route(puzzle).cost) {
    return "expected a goal that can be reached, found no route";
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> broken_promise(const Problem& problem, const Case& item) {
  if (auto breach = board_breach(problem, item.board)) return breach;
  if (auto breach = outside(problem.limits.queries, std::ssize(item.queries), "query")) {
    return breach;
  }
  for (std::size_t query = 0; query < item.queries.size(); ++query) {
    if (auto breach = query_breach(problem, problem.puzzle(item, query))) {
      return item.queries.size() == 1 ? *breach : formatted("{} (query {})", *breach, query + 1);
    }
  }
  return std::nullopt;
}

std::vector<std::string> describe_limits(const Problem& problem) {
  const Limits& limits = problem.limits;
  std::vector<std::string> lines{
      range_text(limits.cases, "case"),
      range_text(limits.rows, "row") +
          (limits.square ? ", and as many columns" : ", " + range_text(limits.cols, "column"))};
  if (limits.floors.most > 1) lines.push_back(range_text(limits.floors, "floor"));
  if (limits.queries.most > 1) lines.push_back(range_text(limits.queries, "query") + " a board");
  if (limits.walls.most != unlimited) lines.push_back(range_text(limits.walls, "wall"));
  lines.push_back(formatted(
      "{} {}; {} {}", range_text(limits.starts.count, "start"), footing_text(limits.starts.footing),
      range_text(limits.goals.count, "goal"), footing_text(limits.goals.footing)));
  lines.emplace_back(limits.ends_may_coincide ? "the start may be the goal" : "the ends differ");
  if (limits.budget) {
    lines.push_back(formatted("the highest allowed cost is {} to {}", limits.budget->least,
                              limits.budget->most));
  }
  if (limits.reachable) lines.emplace_back("the goal can be reached");
  return lines;
}

void settle_ends(const Problem& problem, Case& item) {
  const Limits& limits = problem.limits;
  const bool look_alike =
      problem.alphabet->start != 0 && problem.alphabet->start == problem.alphabet->goal;
  for (Query& query : item.queries) {
    std::ranges::sort(query.starts);
    query.starts.erase(std::unique(query.starts.begin(), query.starts.end()), query.starts.end());
    if (look_alike && query.goals < query.starts) std::swap(query.starts, query.goals);
    if (!limits.starts.pinned.empty()) {
      query.starts = pinned_cells(limits.starts, item.board.size());
    }
    if (!limits.goals.pinned.empty()) query.goals = pinned_cells(limits.goals, item.board.size());
  }
}

bool can_stand(const Alphabet& alphabet, Footing footing, char symbol) {
  switch (footing) {
    case Footing::open: return symbol == alphabet->open;
    case Footing::not_wall: return symbol != alphabet->wall;
    case Footing::wall: return symbol == alphabet->wall;
    default: return true;
  }
}

}  // namespace gridproof
