#include <algorithm>
#include <utility>

#include "gridproof/core/text.hpp"
#include "gridproof/render/render.hpp"
#include "gridproof/render/scene.hpp"

namespace gridproof {
namespace {

constexpr std::int64_t most_cells = 1'200'000;

/// ANSI styles.
constexpr std::string_view dim = "2";
constexpr std::string_view route_style = "1;36";
constexpr std::string_view end_style = "1;33";
constexpr std::string_view fault_style = "1;31";

/// The board with one route on it: arrows, or the numbers of the steps where it jumps.
class TextPicture {
 public:
  TextPicture(const Scene& scene, const Route& route, std::optional<Cell> bad_step, TextStyle style)
      : scene_(scene),
        route_(route),
        bad_step_(bad_step),
        style_(style),
        cells_(scene.cell_facts()),
        steps_(cells_.size(), -1) {
    for (std::size_t step = 0; step < route.size(); ++step) {
      if (scene.window.contains(route[step]))
        steps_[scene.window.index(route[step])] = static_cast<int>(step);
      const bool is_last = step + 1 == route.size() || (bad_step && step + 2 == route.size());
      jumps_ = jumps_ || (!is_last && arrow_after(step).empty());
    }
    const Cost farthest = std::ranges::max(cells_, {}, &CellFacts::distance).distance;
    if (style.distances)
      width_ = short_cost(scene.puzzle.rules, std::max<Cost>(farthest, 0)).size() + 1;
    if (jumps_ && !style.distances) width_ = std::to_string(route.size()).size();
  }

  void write(const Sink& sink) const {
    const Window& window = scene_.window;
    const std::size_t margin =
        std::max(std::to_string(window.first.row).size(),
                 std::to_string(window.first.row + window.size.rows - 1).size());
    std::string line(margin + 1, ' ');
    for (int col = window.first.col; col < window.first.col + window.size.cols; ++col) {
      const std::string number = col < 0 ? "" : std::to_string(col);
      line += paint(dim, formatted("{:>{}}",
                                   number.substr(number.size() - std::min(width_, number.size())),
                                   width_)) +
              ' ';
    }
    sink(std::string(trim_right(line)) + '\n');

    const Board& board = scene_.puzzle.board;
    for (Cell cell = window.first; window.contains(cell); cell = {cell.row + 1, window.first.col}) {
      if (board.floors() > 1 && cell.row != window.first.row &&
          cell.row % board.rows_per_floor() == 0)
        sink("\n");
      line = paint(dim, formatted("{:>{}}", cell.row < 0 ? "" : std::to_string(cell.row), margin)) +
             ' ';
      for (; window.contains(cell); ++cell.col) line += cell_text(cell);
      sink(std::string(trim_right(line)) + '\n');
    }
  }

 private:
  [[nodiscard]] std::string_view arrow_after(std::size_t step) const {
    if (step + 1 >= route_.size()) return "";
    const auto gap = [](int from, int to) {
      return static_cast<int>(std::clamp<Cost>(Cost{to} - from, -2, 2));
    };
    const int rows_per_floor = scene_.puzzle.board.rows_per_floor();
    const bool changes_floor =
        scene_.puzzle.board.floors() > 1 &&
        route_[step].row / rows_per_floor != route_[step + 1].row / rows_per_floor;
    return changes_floor ? ""
                         : arrow_of({gap(route_[step].row, route_[step + 1].row),
                                     gap(route_[step].col, route_[step + 1].col)});
  }

  [[nodiscard]] std::string paint(std::string_view style, std::string text) const {
    return style_.color && !style.empty() ? formatted("\033[{}m{}\033[0m", style, text)
                                          : std::move(text);
  }

  /// `width_` characters, and one more for an arrow.
  [[nodiscard]] std::string cell_text(Cell cell) const {
    const CellFacts& facts = cells_[scene_.window.index(cell)];
    const int step = steps_[scene_.window.index(cell)];
    const bool is_end = facts.kind == CellKind::start || facts.kind == CellKind::goal;
    std::string_view arrow = step < 0 ? ""
                             : jumps_ ? (style_.distances ? "*" : "")
                                      : arrow_after(static_cast<std::size_t>(step));

    std::string text(1, facts.kind == CellKind::open && facts.symbol == ' ' ? '.' : facts.symbol);
    if (is_end) text = facts.kind == CellKind::start ? "S" : "G";
    if (style_.distances && facts.distance != unknown_distance) {
      text = (is_end || facts.is_special ? text : "") +
             short_cost(scene_.puzzle.rules, facts.distance);
      if (facts.is_special && !is_end && is_digit(facts.symbol)) text.erase(0, 1);
    } else if (step >= 0 && !is_end && jumps_) {
      text = std::to_string(step);
    } else if (!arrow.empty() && !is_end && !facts.is_special && facts.kind != CellKind::wall) {
      text = std::exchange(arrow, "");
    }
    if (cell == bad_step_) arrow = "!";

    const std::string_view style = cell == bad_step_                                   ? fault_style
                                   : is_end                                            ? end_style
                                   : step >= 0                                         ? route_style
                                   : facts.kind == CellKind::open && !facts.is_special ? dim
                                                                                       : "";
    return paint(style, formatted("{:>{}}{}", text, width_, arrow)) + (arrow.empty() ? " " : "");
  }

  const Scene& scene_;
  const Route& route_;
  std::optional<Cell> bad_step_;
  TextStyle style_;
  std::vector<CellFacts> cells_;
  std::vector<int> steps_;  // For each cell, its last place on the route, or -1.
  bool jumps_ = false;
  std::size_t width_ = 1;
};

}  // namespace

void write_text(const Puzzle& puzzle, const SceneOptions& options, TextStyle style,
                const Sink& sink) {
  SceneOptions needed = options;
  if (!style.distances) needed.show = Show::route;
  const Scene scene = make_scene(puzzle, needed, SceneDetail::vertices, {.cells = most_cells});
  sink(formatted("{}: {}\n", printable(scene.title), scene.summary()));
  TextPicture(scene, scene.route, std::nullopt, style).write(sink);
  if (scene.claimed.empty()) return;
  sink(formatted("\nThe solver's route: {}\n", scene.claim_summary()));
  TextPicture(scene, scene.claimed, scene.bad_step(), {.color = style.color}).write(sink);
}

}  // namespace gridproof
