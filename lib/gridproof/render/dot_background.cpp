#include "gridproof/render/dot_background.hpp"

#include <algorithm>
#include <cmath>

#include <boost/range/iterator_range.hpp>
#include <fmt/compile.h>

#include "gridproof/core/text.hpp"
#include "gridproof/render/palette.hpp"

namespace gridproof {
namespace {

constexpr double legend_line = 18;
constexpr std::string_view wall_tint = "#C8C8C8";

/// Writes xdot operations. Their y runs upward, and each string is led by its length in bytes.
class Xdot {
 public:
  explicit Xdot(double height) : height_(height) {}

  void pen(std::string_view color, std::string_view style = "solid", double width = 1) {
    add(formatted("c {} S {} S {} ", sized(color), sized(style),
                  sized(formatted("setlinewidth({})", width))));
  }
  void box(Point corner, Point size, std::string_view fill) {
    if (fill != fill_) add("C " + sized(fill_ = fill) + ' ');
    add("P 4 " + at(corner) + at(corner + Point{size.x, 0}) + at(corner + size) +
        at(corner + Point{0, size.y}));
  }
  void disc(Point middle, double radius, std::string_view fill) {
    add(formatted("C {0} E {1}{2} {2} ", sized(fill_ = fill), at(middle), radius));
  }
  void line(const std::vector<Point>& points) {
    add(formatted("L {} ", points.size()));
    for (const Point point : points) add(at(point));
  }
  /// `align` is -1 for left and 0 for centred.
  void text(Point middle, std::string words, double size, int align, std::string_view color) {
    // Only a wall's symbol can be one of these, and xdot has no escape for them.
    std::ranges::replace_if(
        words, [](char c) { return c == '"' || c == '\\'; }, '?');
    add(formatted("F {} {} c {} T {}{} 0 {} ", size, sized("Helvetica"), sized(color),
                  at(middle + Point{0, 0.35 * size}), align, sized(words)));
  }

  std::string finish() && { return std::move(text_) + '"'; }

 private:
  static std::string sized(std::string_view words) {
    return formatted("{} -{}", words.size(), words);
  }
  [[nodiscard]] std::string at(Point point) const {
    return fmt::format(FMT_COMPILE("{} {} "), std::lround(point.x), std::lround(height_ - point.y));
  }

  /// Graphviz cannot read a string of over 16 KB in one piece.
  void add(std::string_view operation) {
    if (text_.size() - piece_start_ > 1000) {
      text_ += "\"\n+\"";
      piece_start_ = text_.size();
    }
    text_ += operation;
  }

  double height_;
  std::string text_ = "\"";
  std::size_t piece_start_ = 0;
  std::string_view fill_;
};

struct LegendEntry {
  enum class Sample { none, start, goal, wall, route, free, paid, claim } sample;
  std::string words;
};

std::vector<LegendEntry> legend_entries(const Scene& scene) {
  using enum LegendEntry::Sample;
  std::vector<LegendEntry> entries{
      {none, "Legend: each circle is a state, and its number the best cost from the start."}};
  if (has_lanes(scene)) {
    entries.push_back({none, formatted("Its arrow is the {}.", scene.puzzle.state_names())});
  } else if (const std::string names = scene.puzzle.state_names(); !names.empty()) {
    entries.push_back({none, formatted("Below that stands what it remembers: {}.", names)});
  }
  entries.insert(
      entries.end(),
      {{start, "start"},
       {goal, "goal"},
       {wall, scene.extent().has_margin ? "wall; the outer ring lies off the board" : "wall"},
       {route, "optimal route"}});
  if (has_free_edges(scene)) entries.push_back({free, "free move"});
  entries.push_back({paid, "a move costs 1, or its label; no arrowhead: both ways"});
  if (!scene.claim.route.empty()) {
    entries.push_back({claim, "the solver's route: " + scene.claim_summary()});
  }
  return entries;
}

void draw_sample(Xdot& xdot, LegendEntry::Sample sample, Point at, bool paid_is_dashed) {
  using enum LegendEntry::Sample;
  const std::vector<Point> dash{at, at + Point{26, 0}};
  xdot.pen(palette::ink);
  switch (sample) {
    case none: return;
    case start: return xdot.box(at + Point{7, -6}, {12, 12}, palette::start);
    case goal:
      xdot.disc(at + Point{13, 0}, 7, "white");
      return xdot.disc(at + Point{13, 0}, 5, palette::goal);
    case wall: xdot.pen(wall_tint); return xdot.box(at + Point{6, -7}, {14, 14}, wall_tint);
    case route: xdot.pen(palette::route, "solid", 3); break;
    case free: xdot.pen(free_edge_color); break;
    case paid: xdot.pen(paid_edge_color, paid_is_dashed ? "dashed" : "solid"); break;
    case claim: xdot.pen(palette::claim, "dashed", 2.5); break;
  }
  xdot.line(dash);
}

void draw_board(Xdot& xdot, const Scene& scene, const DotLayout& layout) {
  const Sheet& sheet = layout.sheet();
  const std::vector<CellFacts> cells = scene.cell_facts();
  xdot.pen(palette::line);
  scene.window.for_each_cell([&](Cell cell) {
    const CellFacts& facts = cells[scene.window.index(cell)];

    const bool is_outside = facts.kind == CellKind::outside;

    xdot.box(sheet.corner(cell), Point{1, 1} * sheet.pitch(),
             facts.is_wall      ? wall_tint
             : facts.is_special ? "#FFF3DC"
             : is_outside       ? "white"
                                : "#F2F2F2");
  });
  scene.window.for_each_cell([&](Cell cell) {
    const CellFacts& facts = cells[scene.window.index(cell)];
    std::string letters = facts.kind == CellKind::start  ? "S"
                          : facts.kind == CellKind::goal ? "G"
                                                         : "";
    if (facts.is_special) letters += facts.symbol;
    if (!letters.empty()) xdot.text(sheet.corner(cell) + Point{2, 7}, letters, 11, -1, "#8B1A00");
  });
  sheet.for_each_axis_label(1, {layout.left_gap(), 10}, [&](Point at, int number) {
    xdot.text(at, std::to_string(number), 10, 0, palette::muted);
  });
}

void draw_claim(Xdot& xdot, const Scene& scene, const Sheet& sheet) {
  constexpr double shift = 0.34;
  xdot.pen(palette::claim, "dashed", 2.5);
  for (const auto& line : sheet.lines(scene.claim.route, shift)) xdot.line(line);
  const auto cell = scene.bad_step();
  if (!cell) return;
  const Point at = sheet.middle(*cell) + Point{shift, shift} * sheet.pitch();
  xdot.pen(palette::claim, "solid", 3.5);
  xdot.line({at - Point{7, 7}, at + Point{7, 7}});
  xdot.line({at - Point{7, -7}, at + Point{7, -7}});
}

}  // namespace

DotBackground draw_background(const Scene& scene, const DotLayout& layout,
                              std::size_t title_length) {
  const Sheet& sheet = layout.sheet();
  const std::vector<LegendEntry> legend = legend_entries(scene);
  double width = std::max(sheet.end().x + 14, 8.0 * static_cast<double>(title_length) + 20);
  for (const LegendEntry& entry : legend) {
    width = std::max(width, 70 + 6.0 * static_cast<double>(entry.words.size()));
  }
  const Point page{
      std::ceil(width),
      std::ceil(sheet.end().y + legend_line * static_cast<double>(legend.size() + 1) + 4)};

  Xdot xdot(page.y);
  // A window that shows only a route may be far larger than its graph.
  constexpr std::int64_t most_drawn_cells = 120'000;
  if (scene.window.size.cells() <= most_drawn_cells) draw_board(xdot, scene, layout);
  draw_claim(xdot, scene, sheet);
  Point at{20, sheet.end().y + 4};
  for (const LegendEntry& entry : legend) {
    at.y += legend_line;
    draw_sample(xdot, entry.sample, at, has_free_edges(scene));
    xdot.text(at + Point{entry.sample == LegendEntry::Sample::none ? 0.0 : 34.0, 0}, entry.words,
              11, -1, palette::ink);
  }
  return {std::move(xdot).finish(), page};
}

bool has_free_edges(const Scene& scene) {
  return std::ranges::any_of(boost::make_iterator_range(edges(scene.graph)),
                             [&](Edge edge) { return scene.graph[edge].cost == 0; });
}

}  // namespace gridproof
