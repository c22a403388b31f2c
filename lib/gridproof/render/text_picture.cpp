#include <algorithm>
#include <utility>

#include "gridproof/core/text.hpp"
#include "gridproof/render/render.hpp"
#include "gridproof/render/scene.hpp"

namespace gridproof {
namespace {

constexpr std::int64_t most_text_cells = 1'200'000;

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
      if (scene.window.contains(route[step])) {
        steps_[scene.window.index(route[step])] = static_cast<int>(step);
      }
      const bool is_last = step + 1 == route.size() || (bad_step && step + 2 == route.size());
      jumps_ = jumps_ || (!is_last && arrow_after(step).empty());
    }
    if (style.distances) {
      Cost least = 0;
      Cost most = 0;
      for (const CellFacts& cell : cells_) {
        least = std::min(least, cell.distance == unknown_distance ? 0 : cell.distance);
        most = std::max(most, cell.distance);
      }
      width_ = std::max(scene.short_cost(least).size(), scene.short_cost(most).size()) + 1;
    }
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

    const Extent& board = scene_.extent();
    for (Cell cell = window.first; window.contains(cell); cell = {cell.row + 1, window.first.col}) {
      if (board.floors > 1 && cell.row != window.first.row &&
          cell.row % board.rows_per_floor() == 0) {
        sink("\n");
      }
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
    const int rows_per_floor = scene_.extent().rows_per_floor();
    const bool changes_floor =
        scene_.extent().floors > 1 &&
        route_[step].row / rows_per_floor != route_[step + 1].row / rows_per_floor;
    return changes_floor ? ""
                         : arrow_of({gap(route_[step].row, route_[step + 1].row),
                                     gap(route_[step].col, route_[step + 1].col)});
  }

  [[nodiscard]] std::string paint(std::string_view style, std::string text) const {
    return style_.color && !style.empty() ? formatted("\033[{}m{}\033[0m", style, text)
                                          : std::move(text);
  }

  static bool is_end(const CellFacts& facts) {
    return facts.kind == CellKind::start || facts.kind == CellKind::goal;
  }
  static bool is_plain(const CellFacts& facts) {
    return facts.kind == CellKind::open && !facts.is_special;
  }

  [[nodiscard]] std::string label(const CellFacts& facts, int step) const {
    const char own = facts.kind == CellKind::open && facts.symbol == ' ' ? '.' : facts.symbol;
    const char symbol = facts.kind == CellKind::start  ? 'S'
                        : facts.kind == CellKind::goal ? 'G'
                                                       : own;
    if (style_.distances && facts.distance != unknown_distance) {
      // A monster's digit would run into the distance.
      const bool keeps_symbol = is_end(facts) || (facts.is_special && !is_digit(symbol));
      return std::string(keeps_symbol ? 1 : 0, symbol) + scene_.short_cost(facts.distance);
    }
    return step >= 0 && jumps_ && !is_end(facts) ? std::to_string(step) : std::string(1, symbol);
  }

  static std::string_view style_of(const CellFacts& facts, int step) {
    if (is_end(facts)) return end_style;
    if (step >= 0) return route_style;
    return is_plain(facts) ? dim : "";
  }

  /// `width_` characters, and one more for an arrow.
  [[nodiscard]] std::string cell_text(Cell cell) const {
    const CellFacts& facts = cells_[scene_.window.index(cell)];
    const int step = steps_[scene_.window.index(cell)];
    std::string text = label(facts, step);
    std::string_view arrow;
    if (step >= 0 && !jumps_) arrow = arrow_after(static_cast<std::size_t>(step));
    if (step >= 0 && jumps_ && style_.distances) arrow = "*";
    // Where the cell has nothing of its own to show, the arrow takes its place.
    if (!arrow.empty() && !style_.distances &&
        (is_plain(facts) || facts.kind == CellKind::outside)) {
      text = std::exchange(arrow, "");
    }
    if (cell == bad_step_) arrow = "!";

    const std::size_t length = is_ascii(text.front()) ? text.size() : 1;
    text.insert(0, width_ - std::min(width_, length), ' ').append(arrow);
    return paint(cell == bad_step_ ? fault_style : style_of(facts, step), std::move(text)) +
           (arrow.empty() ? " " : "");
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

void write_text(Puzzle& puzzle, const SceneOptions& options, TextStyle style, const Sink& sink) {
  SceneOptions needed = options;
  if (!style.distances) needed.show = Show::route;
  const Scene scene = make_scene(puzzle, needed, SceneDetail::vertices, {.cells = most_text_cells});
  sink(formatted("{}: {}\n", printable(scene.title), scene.summary()));
  TextPicture(scene, scene.route, std::nullopt, style).write(sink);
  if (scene.claim.route.empty()) return;
  sink(formatted("\nThe solver's route: {}\n", scene.claim_summary()));
  TextPicture(scene, scene.claim.route, scene.bad_step(), {.color = style.color}).write(sink);
}

}  // namespace gridproof
