#include "gridproof/synthesis/obstacles.hpp"

#include <algorithm>
#include <cstdlib>

#include "gridproof/core/text.hpp"

namespace gridproof::language {
namespace {

/// The cells that the plain steps reach, as if there were no other rule. That is all that the
/// placing of obstacles needs, and far cheaper than the states of the rules.
class Flood {
 public:
  Flood(const Workbench& bench, Point start, std::string_view closed_doors = {})
      : board_(bench.instance),
        steps_(bench.traits.steps),
        arrivals_(static_cast<std::size_t>(board_.cell_count()), unreached),
        cells_{start} {
    arrivals_[board_.index_of(start)] = 0;
    for (std::size_t next = 0; next < cells_.size(); ++next) {
      for (std::size_t step = 0; step < steps_.size(); ++step) {
        const Point cell = shifted(cells_[next], steps_[step], 1);
        if (!board_.contains(cell) || has(cell) || bench.is_wall(cell)) continue;
        if (!closed_doors.empty() &&
            closed_doors.find(board_.at(0, cell).text()) != std::string_view::npos) {
          continue;
        }
        arrivals_[board_.index_of(cell)] = static_cast<std::uint8_t>(step);
        cells_.push_back(cell);
      }
    }
  }

  static Point shifted(Point cell, Point step, int times) {
    return {cell.floor + times * step.floor, cell.row + times * step.row,
            cell.col + times * step.col};
  }

  [[nodiscard]] bool has(Point cell) const { return arrivals_[board_.index_of(cell)] != unreached; }
  [[nodiscard]] const std::vector<Point>& cells() const { return cells_; }

  /// The cells between the start and `goal` on a shortest way, in order.
  [[nodiscard]] std::vector<Point> way_to(Point goal) const {
    std::vector<Point> way;
    for (Point cell = goal; has(cell) && cell != cells_.front();) {
      if (cell != goal) way.push_back(cell);
      cell = shifted(cell, steps_[arrivals_[board_.index_of(cell)]], -1);
    }
    std::ranges::reverse(way);
    return way;
  }

 private:
  static constexpr std::uint8_t unreached = 255;

  const Instance& board_;
  const std::vector<Point>& steps_;
  /// By cell, the step that entered it.
  std::vector<std::uint8_t> arrivals_;
  std::vector<Point> cells_;
};

bool is_in_border(const Workbench& bench, Point cell) {
  return bench.description.border && bench.instance.has_on_edge(cell);
}

void dig_staircase(Workbench& bench, Ends ends) {
  const auto toward = [](int from, int to) { return from < to ? from + 1 : from - 1; };
  for (Point cell = ends.start; cell != ends.goal;) {
    const int rows = std::abs(ends.goal.row - cell.row);
    const int cols = std::abs(ends.goal.col - cell.col);
    if (cell.floor != ends.goal.floor) {
      cell.floor = toward(cell.floor, ends.goal.floor);
    } else if (bench.random.between(1, rows + cols) <= rows) {
      cell.row = toward(cell.row, ends.goal.row);
    } else {
      cell.col = toward(cell.col, ends.goal.col);
    }
    if (bench.is_wall(cell) && !is_in_border(bench, cell)) {
      bench.instance.set(0, cell, bench.palette(0).open);
    }
  }
}

void wall_in(Workbench& bench, Point goal, const Value& wall) {
  for (const Point step : bench.traits.steps) {
    const Point cell = Flood::shifted(goal, step, -1);
    if (bench.instance.contains(cell) && !is_in_border(bench, cell)) {
      bench.instance.set(0, cell, wall);
    }
  }
}

/// As many walls as may be broken, or one more.
void block_way(Workbench& bench, const std::vector<Point>& way) {
  const Expression* const most = bench.traits.most_breaks;
  const Number breaks =
      std::min(most != nullptr ? bench.evaluate(*most).number() : 1, std::ssize(way));
  for (Number walls = breaks + bench.random.pick({0, 0, 0, 1}); walls > 0 && !way.empty();
       --walls) {
    bench.instance.set(0, bench.random.pick(way), bench.traits.breakable.value());
  }
}

void lock_way(Workbench& bench, const std::vector<Point>& way, Point start) {
  const std::string& keys = bench.traits.keys;
  const auto count = static_cast<std::size_t>(bench.between(1, std::ssize(keys)));
  std::string doors;
  // From the last door to the first, so that each key can lie before all the doors so far.
  for (Number end = std::ssize(way); doors.size() < count && end > 0;) {
    const char key = keys[count - 1 - doors.size()];
    end = bench.between(end / 2, end - 1);
    doors += other_case(key);
    bench.instance.set(0, *(way.begin() + end), doors.back());
    // Most keys can be fetched, or few boards would have a route.
    const Point cell = bench.random.percent(90)
                           ? bench.random.pick(Flood(bench, start, doors).cells())
                           : bench.any_cell();
    bench.instance.set(0, cell, key);
  }
}

/// Puts each key behind the door before it, at the other end of the way, and the start between.
void relay_keys(Workbench& bench, std::vector<Point> way, Ends& ends) {
  const std::string keys = bench.traits.keys.substr(0, way.size() / 4);
  const bool has_fixed_start = bench.traits.start.fixed != nullptr;
  // From the goal backward, so the way is used up from both ends.
  for (const char key : keys) {
    bench.instance.set(0, way.back(), other_case(key));
    way.pop_back();
    if (!has_fixed_start) std::ranges::reverse(way);
    bench.instance.set(0, way.back(), key);
    way.pop_back();
  }
  if (!keys.empty() && !has_fixed_start) ends.start = way[way.size() / 2];
}

}  // namespace

void clear_way(Workbench& bench, Ends ends) {
  for (const Point end : {ends.start, ends.goal}) {
    if (bench.is_wall(end)) bench.instance.set(0, end, bench.palette(0).open);
  }
  if (!Flood(bench, ends.start).has(ends.goal)) dig_staircase(bench, ends);
}

void add_obstacles(Workbench& bench, Obstacles obstacles, Ends& ends) {
  const auto way = [&] { return Flood(bench, ends.start).way_to(ends.goal); };
  switch (obstacles) {
    case Obstacles::none: return;
    case Obstacles::walled_goal:
      return wall_in(bench, ends.goal, bench.traits.board().walls.front());
    case Obstacles::breakable_goal:
      return wall_in(bench, ends.goal, bench.traits.breakable.value());
    case Obstacles::breakable_walls: return block_way(bench, way());
    case Obstacles::doors: return lock_way(bench, way(), ends.start);
    case Obstacles::key_relay: return relay_keys(bench, way(), ends);
  }
}

}  // namespace gridproof::language
