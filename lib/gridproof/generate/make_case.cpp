#include "gridproof/generate/make_case.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "gridproof/core/text.hpp"
#include "gridproof/generate/obstacles.hpp"
#include "gridproof/judge/promises.hpp"
#include "gridproof/search/find_routes.hpp"

namespace gridproof {
namespace {

/// A symmetry of the rectangle.
struct Turn {
  bool transposes = false;
  bool flips_rows = false;
  bool flips_cols = false;

  [[nodiscard]] Cell apply(Cell cell, Size result) const {
    if (transposes) std::swap(cell.row, cell.col);
    return {flips_rows ? result.rows - 1 - cell.row : cell.row,
            flips_cols ? result.cols - 1 - cell.col : cell.col};
  }
};

class CaseMaker {
 public:
  CaseMaker(const Problem& problem, const Family& family, Shape shape, Random& random,
            bool keeps_ends)
      : problem_(problem),
        limits_(problem.limits),
        family_(family),
        shape_(shape),
        random_(random),
        keeps_ends_(keeps_ends),
        // A flip would move a corridor away from pinned ends.
        turn_{random.percent(50), limits_.starts.pinned.empty() && random.percent(50),
              limits_.starts.pinned.empty() && random.percent(50)},
        draft_(draw_floor()),
        item_{Board(shape.size(), problem.alphabet->open, shape.floors), {}} {}

  Case make(int query_count) && {
    stack_floors();
    if (!keeps_ends_) draft_.placement = Placement::anywhere;
    while (std::ssize(item_.queries) < query_count) item_.queries.push_back(place_ends());
    settle_ends(problem_, item_);
    if (draft_.wall_in_goal) wall_in_goal(problem_, item_);
    fix_footings(problem_, item_);
    const bool wants_route =
        limits_.reachable || (draft_.may_dig && query_count == 1 && random_.percent(70));
    if (wants_route && problem_.alphabet->wall != 0 &&
        !find_route(problem_.puzzle(item_, 0)).cost) {
      dig_route(problem_, item_, random_);
    }
    if (draft_.obstacles == Obstacles::doors) lock_route(problem_, item_, random_);
    if (draft_.obstacles == Obstacles::key_relay) relay_keys(problem_, item_);
    if (draft_.obstacles == Obstacles::walls) block_route(problem_, item_, random_);
    fix_footings(problem_, item_);
    fit_wall_count();
    if (limits_.budget) {
      set_budget(
          problem_, item_,
          draft_.exact_budget ? random_.between(-1, 0) : random_.pick({-1, 0, 0, 1, -3, 5, 1000}));
    }
    return std::move(item_);
  }

 private:
  Draft draw_floor() {
    const Size size =
        turn_.transposes ? Size{shape_.cols, shape_.rows} : Size{shape_.rows, shape_.cols};
    const Alphabet& alphabet = problem_.alphabet;
    Draft draft{{random_, Board(size, alphabet->open), alphabet->open, alphabet->wall}, problem_};
    family_.draw(draft);
    return draft;
  }

  [[nodiscard]] Cell on_floor(Cell drawn, int floor) const {
    const Cell cell = turn_.apply(drawn, {shape_.rows, shape_.cols});
    return {floor * shape_.rows + cell.row, cell.col};
  }

  void copy_floor(const Board& drawn, int floor) {
    if (drawn.is_uniform() && drawn[{}] == problem_.alphabet->open) return;
    for_each_cell(drawn.size(),
                  [&](Cell cell) { item_.board.set(on_floor(cell, floor), drawn[cell]); });
  }

  /// A corridor fills every other floor, and goes on through a hole in the solid one between.
  void stack_floors() {
    if (!draft_.corridor) {
      for (int floor = 0; floor < shape_.floors; ++floor) {
        copy_floor(floor == 0 ? draft_.board : draw_floor().board, floor);
      }
      return;
    }
    const auto end_on = [&](int floor) {
      return on_floor((floor % 4 < 2 ? draft_.corridor->goals : draft_.corridor->starts).front(),
                      floor);
    };
    for (int floor = 0; floor < shape_.floors; ++floor) {
      copy_floor(
          floor % 2 == 0 ? draft_.board : Board(draft_.board.size(), problem_.alphabet->wall),
          floor);
      if (floor % 2 == 1) item_.board.set(end_on(floor), problem_.alphabet->open);
    }
    const Query whole{{on_floor(draft_.corridor->starts.front(), 0)}, {end_on(shape_.floors - 1)}};
    if (whole.starts != whole.goals && keeps_ends_) item_.queries.push_back(whole);
  }

  Cell place(Placement placement, const EndLimits& limits, Cell near) {
    const Size size = shape_.size();
    const auto extreme = [&](int side) { return random_.percent(50) ? 0 : side - 1; };
    Cell cell = random_.cell(size);
    switch (placement) {
      case Placement::corners:
      case Placement::opposite_corners: return {extreme(size.rows), extreme(size.cols)};
      case Placement::far_apart: {
        const auto outer = [&](int side, bool is_high) {
          const int depth = random_.between(0, side / 6);
          return is_high ? side - 1 - depth : depth;
        };
        return {outer(size.rows, near.row < size.rows / 2),
                outer(size.cols, near.col < size.cols / 2)};
      }
      case Placement::edges:
        return random_.percent(50) ? Cell{extreme(size.rows), cell.col}
                                   : Cell{cell.row, extreme(size.cols)};
      case Placement::adjacent:
        return {std::clamp(near.row + random_.between(-1, 1), 0, size.rows - 1),
                std::clamp(near.col + random_.between(-1, 1), 0, size.cols - 1)};
      default:
        // A cell that suits the end already leaves the pattern as it is.
        for (int tries = 0;
             tries < 4 && !can_stand(problem_.alphabet, limits.footing, item_.board[cell]);
             ++tries) {
          cell = random_.cell(size);
        }
        return cell;
    }
  }

  Query place_ends() {
    const bool is_adjacent = draft_.placement == Placement::adjacent;
    const Placement beside_another = random_.percent(50) ? Placement::corners : Placement::anywhere;
    const Cell start = place(is_adjacent ? beside_another : draft_.placement, limits_.starts,
                             random_.cell(shape_.size()));
    const bool goes_across = draft_.placement == Placement::opposite_corners;
    const Cell last = item_.board.last_cell();
    const Cell goal = goes_across ? Cell{last.row - start.row, last.col - start.col}
                                  : place(draft_.placement, limits_.goals, start);
    Query query{{start}, {goal}};

    int more_starts =
        draft_.many_starts
            ? random_.between(1,
                              1 + static_cast<int>(std::min<std::int64_t>(shape_.cells() / 4, 200)))
            : random_.pick({0, 0, 1, 2});
    for (more_starts = std::min(more_starts, limits_.starts.count.most - 1); more_starts > 0;
         --more_starts) {
      const Cell cell = random_.cell(shape_.size());
      if (cell != goal && std::ranges::find(query.starts, cell) == query.starts.end()) {
        query.starts.push_back(cell);
      }
    }

    while (!limits_.ends_may_coincide &&
           std::ranges::find(query.starts, query.goals.front()) != query.starts.end()) {
      query.goals.front() = random_.cell(shape_.size());
      if (std::ssize(query.starts) == shape_.cells()) query.starts.pop_back();
    }

    return query;
  }

  void fit_wall_count() {
    if (limits_.walls.most == unlimited) return;
    const char wall = problem_.alphabet->wall;
    while (item_.board.count(wall) > limits_.walls.most) {
      item_.board.set(random_.pick(item_.board.find(wall)), problem_.alphabet->open);
    }
    while (item_.board.count(wall) < limits_.walls.least) {
      item_.board.set(random_.cell(shape_.size()), wall);
      fix_footings(problem_, item_);
    }
  }

  const Problem& problem_;
  const Limits& limits_;
  const Family& family_;
  Shape shape_;
  Random& random_;
  bool keeps_ends_;  // Those that the family asks for.
  Turn turn_;
  Draft draft_;
  Case item_;
};

}  // namespace

Case make_case(const Problem& problem, const Family& family, Shape shape, int query_count,
               Random& random) {
  // Only a free end that lands on a pinned one needs another try.
  for (int tries = 0; tries < 1000; ++tries) {
    Case item = CaseMaker(problem, family, shape, random, tries < 10).make(query_count);
    if (!broken_promise(problem, item)) return item;
  }
  throw std::logic_error(formatted("the family {} makes no valid case of {} × {}", family.name,
                                   shape.rows, shape.cols));
}

void fix_footings(const Problem& problem, Case& item) {
  const auto fix = [&](const std::vector<Cell>& ends, Footing footing) {
    for (const Cell end : ends) {
      if (!item.board.size().contains(end) ||
          can_stand(problem.alphabet, footing, item.board[end])) {
        continue;
      }
      item.board.set(end,
                     footing == Footing::wall ? problem.alphabet->wall : problem.alphabet->open);
    }
  };
  for (const Query& query : item.queries) {
    fix(query.starts, problem.limits.starts.footing);
    fix(query.goals, problem.limits.goals.footing);
  }
}

void set_budget(const Problem& problem, Case& item, Cost slack) {
  const Range range = problem.limits.budget.value();
  const Cost cost = find_route(problem.puzzle(item, 0)).cost.value_or(item.board.size().cells());
  item.queries.front().budget = std::clamp<Cost>(cost + slack, range.least, range.most);
}

}  // namespace gridproof
