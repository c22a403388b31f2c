#include "gridproof/generate/tiny_cases.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/core/text.hpp"
#include "gridproof/generate/make_case.hpp"
#include "gridproof/judge/promises.hpp"

namespace gridproof {
namespace {

constexpr double most_cases = 300'000;

std::vector<Shape> small_shapes(const Limits& limits) {
  constexpr int growth = 15;
  const auto top = [](Range range) { return std::min(range.most, range.least + growth); };
  std::vector<Shape> shapes;
  for (int floors = limits.floors.least; floors <= top(limits.floors); ++floors) {
    for (int rows = limits.rows.least; rows <= top(limits.rows); ++rows) {
      for (int cols = limits.cols.least; cols <= top(limits.cols); ++cols) {
        const Shape shape{rows, cols, floors};
        if ((!limits.square || rows == cols) && shape.cells() >= limits.least_cells()) {
          shapes.push_back(shape);
        }
      }
    }
  }
  std::ranges::stable_sort(shapes, {}, &Shape::cells);
  return shapes;
}

}  // namespace

TinyCases::TinyCases(const Problem& problem) : problem_(problem), symbols_{problem.alphabet->open} {
  const std::string& extras = problem.alphabet->extras;
  if (problem.alphabet->wall != 0) symbols_ += problem.alphabet->wall;
  // A key and its door, or else the mildest and the dearest.
  symbols_ +=
      problem.rules.prices.size() > 1 && extras.size() > 1
          ? std::string{extras.front(),
                        std::ranges::max(problem.rules.prices, {}, &CellPrice::price).symbol}
          : extras.substr(0, 2);

  for (const Shape shape : small_shapes(problem.limits)) {
    double count = 1;
    build(shape, [&](std::size_t options) {
      count *= static_cast<double>(options);
      return options - 1;
    });
    if (static_cast<double>(size()) + count > most_cases) {
      // A size is covered whole or not at all.
      while (!groups_.empty() && groups_.back().shape.cells() == shape.cells()) groups_.pop_back();
      return;
    }
    groups_.push_back({shape, size() + static_cast<std::uint64_t>(count)});
  }
}

std::string TinyCases::symbols_under(const EndLimits& ends) const {
  std::string symbols = symbols_;
  std::erase_if(symbols,
                [&](char symbol) { return !can_stand(problem_.alphabet, ends.footing, symbol); });
  return symbols;
}

template <class Choose>
Case TinyCases::build(Shape shape, Choose choose) const {
  const Limits& limits = problem_.limits;
  const Size size = shape.size();
  const auto cells = static_cast<std::size_t>(shape.cells());
  const auto cell_at = [&](std::size_t index) {
    return Cell{static_cast<int>(index) / size.cols, static_cast<int>(index) % size.cols};
  };

  const std::size_t start = limits.starts.pinned.empty() ? choose(cells) : 0;
  std::size_t goal = 0;
  if (limits.goals.pinned.empty()) {
    goal = limits.ends_may_coincide ? choose(cells) : (start + 1 + choose(cells - 1)) % cells;
  }
  Case item{Board(size, problem_.alphabet->open, shape.floors),
            {{{cell_at(start)}, {cell_at(goal)}}}};
  settle_ends(problem_, item);

  // The ends take their turn first, so that every case of a shape makes the same choices.
  const Query& query = item.queries.front();
  const auto pick = [&](const std::string& symbols) { return symbols[choose(symbols.size())]; };
  const char under_start = pick(symbols_under(limits.starts));
  const char under_goal = pick(symbols_under(limits.goals));
  std::size_t free_cells = limits.ends_may_coincide ? cells - 1 : cells - 2;
  for_each_cell(size, [&](Cell cell) {
    if (cell == query.starts.front() || cell == query.goals.front()) return;
    item.board.set(cell, pick(symbols_));
    --free_cells;
  });
  // Where the ends could have coincided but do not, one choice is left over.
  const bool ends_move = limits.starts.pinned.empty() || limits.goals.pinned.empty();
  if (free_cells > 0 && ends_move) choose(symbols_.size());
  item.board.set(query.goals.front(), under_goal);
  item.board.set(query.starts.front(), under_start);
  if (limits.budget) item.queries.front().budget = -static_cast<Cost>(choose(2));
  return item;
}

std::optional<Case> TinyCases::operator[](std::uint64_t index) const {
  const auto group = std::ranges::upper_bound(groups_, index, {}, &Group::end);
  if (group != groups_.begin()) index -= group[-1].end;
  Case item = build(group->shape, [&](std::size_t options) {
    return std::exchange(index, index / options) % options;
  });
  if (const auto slack = item.queries.front().budget) set_budget(problem_, item, *slack);
  if (broken_promise(problem_, item)) return std::nullopt;
  return item;
}

std::uint64_t TinyCases::count_below(std::int64_t cells) const {
  const auto group = std::ranges::lower_bound(groups_, cells, {},
                                              [](const Group& each) { return each.shape.cells(); });
  return group == groups_.begin() ? 0 : group[-1].end;
}

std::string TinyCases::describe_first(std::uint64_t count) const {
  const std::int64_t cells = cells_covered_by(count);
  if (cells == 0) return "";
  const Limits& limits = problem_.limits;
  std::string text = "every board of up to " + counted(cells, "cell");
  const std::string& extras = problem_.alphabet->extras;
  if (extras.find_first_not_of(symbols_) != std::string::npos) {
    append(text, " made of {}", excerpt(symbols_));
  }
  if (limits.starts.count.most > 1 && limits.starts.pinned.empty()) text += " with one start";
  if (limits.queries.most > 1) text += " with one query";
  if (limits.budget) text += " with a limit at or next to its cost";
  return text;
}

std::int64_t TinyCases::cells_covered_by(std::uint64_t count) const {
  std::int64_t cells = 0;
  for (const Group& group : groups_) {
    if (count_below(group.shape.cells() + 1) <= count) cells = group.shape.cells();
  }
  return cells;
}

}  // namespace gridproof
