#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "gridproof/core/text.hpp"
#include "gridproof/render/escape.hpp"
#include "gridproof/render/palette.hpp"
#include "gridproof/render/render.hpp"
#include "gridproof/render/sheet.hpp"

namespace gridproof {
namespace {

constexpr std::int64_t most_svg_cells = 1'200'000;
constexpr std::int64_t most_labelled_cells = 1600;
constexpr int heat_levels = 24;
constexpr std::string_view wall_color = "#4D4D4D";

/// From pale yellow to violet. It only darkens, so it reads in grey too, and stays light enough for
/// black text.
std::string heat_color(int level) {
  constexpr std::array<std::array<double, 3>, 3> stops{
      {{255, 250, 215}, {246, 190, 165}, {176, 140, 205}}};
  const double place = 2.0 * level / (heat_levels - 1);
  const std::size_t stop = place < 1 ? 0 : 1;
  std::string color = "#";
  for (std::size_t channel = 0; channel < 3; ++channel) {
    append(color, "{:02X}",
           std::lround(std::lerp(stops[stop][channel], stops[stop + 1][channel],
                                 place - static_cast<double>(stop))));
  }
  return color;
}

class SvgPicture {
 public:
  SvgPicture(const Scene& scene, bool distances)
      : scene_(scene),
        cells_(scene.cell_facts()),
        farthest_(std::ranges::max(cells_, {}, &CellFacts::distance).distance),
        has_labels_(distances || scene.window.size.cells() <= most_labelled_cells),
        sheet_(scene,
               has_labels_
                   ? 40
                   : std::clamp(1400 / std::max(scene.window.size.rows, scene.window.size.cols), 2,
                                20),
               {44, 60}) {}

  std::string draw() && {
    const std::string heading = scene_.title + ": " + scene_.summary();
    const auto longest =
        static_cast<double>(std::max(heading.size(), scene_.claim_summary().size() + 22));
    const Point size{std::max({sheet_.end().x + 20, 460.0, 60 + 8.5 * longest}),
                     sheet_.end().y + (scene_.claim.route.empty() ? 50 : 74)};
    append(
        svg_,
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="Helvetica, Arial, sans-serif" fill="{2}">)"
        "\n<title>{3}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n",
        size.x, size.y, palette::ink, xml_text(heading));
    text({44, 18}, heading, 15, "start");
    fill_cells();
    sheet_.for_each_axis_label(
        has_labels_ ? 1 : 10 * static_cast<int>(std::ceil(4 / sheet_.pitch())), {18, 12},
        [&](Point at, int number) {
          text(at, std::to_string(number), 11, "middle", palette::muted);
        });
    for (const auto& line : sheet_.lines(scene_.route, 0)) stroke(line, palette::route, false);
    for (const auto& line : sheet_.lines(scene_.claim.route, has_labels_ ? 0.14 : 0.3)) {
      stroke(line, palette::claim, true);
    }
    mark_cells();
    if (const auto cell = scene_.bad_step()) {
      text(sheet_.middle(*cell), "✕", std::max(sheet_.pitch() * 0.8, 20.0), "middle",
           palette::claim);
    }
    legend({44, sheet_.end().y + 26});
    return svg_ + "</svg>\n";
  }

 private:
  void text(Point at, std::string_view words, double size, std::string_view anchor,
            std::string_view color = palette::ink) {
    append(svg_,
           R"(<text x="{:g}" y="{:g}" font-size="{:g}" text-anchor="{}" fill="{}">{}</text>)"
           "\n",
           at.x, at.y + 0.35 * size, size, anchor, color, xml_text(words));
  }

  void stroke(const std::vector<Point>& line, std::string_view color, bool dashed) {
    append(
        svg_,
        R"(<polyline fill="none" stroke="{}" stroke-width="{:g}" stroke-linejoin="round"{} points=")",
        color, std::clamp(sheet_.pitch() / 3, 1.5, 3.5),
        dashed ? R"( stroke-dasharray="6 4")" : "");
    for (const Point point : line) append(svg_, "{:g},{:g} ", point.x, point.y);
    svg_ += "\"/>\n";
  }

  /// -2 for a wall, -1 for a cell without a distance, else its heat.
  [[nodiscard]] int shade(Cell cell) const {
    const CellFacts& facts = cells_[scene_.window.index(cell)];
    if (facts.kind == CellKind::wall) return -2;
    return facts.distance == unknown_distance
               ? -1
               : static_cast<int>(static_cast<double>(facts.distance) * (heat_levels - 1) /
                                  static_cast<double>(std::max<Cost>(farthest_, 1)));
  }

  /// One path for each colour, and one piece for each run of it, keep a large map small.
  void fill_cells() {
    std::map<int, std::string> paths;
    int run = 0;
    scene_.window.for_each_cell([&](Cell cell) {
      ++run;
      const Cell next{cell.row, cell.col + 1};
      if (!has_labels_ && scene_.window.contains(next) && shade(next) == shade(cell)) return;
      const Point corner = sheet_.corner({cell.row, next.col - run});
      append(paths[shade(cell)], "M{0:g} {1:g}h{2:g}v{3:g}h-{2:g}z", corner.x, corner.y,
             std::exchange(run, 0) * sheet_.pitch(), sheet_.pitch());
    });
    for (const auto& [level, path] : paths) {
      append(svg_, "<path fill=\"{}\" {} d=\"{}\"/>\n",
             level == -2   ? std::string(wall_color)
             : level == -1 ? "#F4F4F4"
                           : heat_color(level),
             has_labels_ ? R"(stroke="white")" : R"(shape-rendering="crispEdges")", path);
    }
    if (!scene_.extent().has_margin) return;
    const Point first =
        sheet_.corner({std::max(scene_.window.first.row, 0), std::max(scene_.window.first.col, 0)});
    const Point beyond = sheet_.corner({scene_.extent().size.rows, scene_.extent().size.cols});
    append(svg_,
           R"(<path fill="none" stroke="{}" d="M{:g} {:g}H{:g}V{:g}H{:g}z"/>)"
           "\n",
           wall_color, first.x, first.y, std::min(beyond.x, sheet_.end().x),
           std::min(beyond.y, sheet_.end().y), first.x);
  }

  void mark_cells() {
    scene_.window.for_each_cell([&](Cell cell) {
      const CellFacts& facts = cells_[scene_.window.index(cell)];
      const Point corner = sheet_.corner(cell);
      if (facts.kind == CellKind::start || facts.kind == CellKind::goal) {
        const bool is_start = facts.kind == CellKind::start;
        const Point middle = sheet_.middle(cell);
        append(svg_,
               R"(<rect x="{:g}" y="{:g}" width="18" height="18" rx="{}" fill="{}" stroke="{}"/>)"
               "\n",
               middle.x - 9, middle.y - 9, is_start ? 2 : 9,
               is_start ? palette::start : palette::goal, palette::ink);
        text(middle, is_start ? "S" : "G", 12, "middle");
      }
      if (!has_labels_) return;
      const std::string distance =
          facts.distance == unknown_distance ? "" : scene_.short_cost(facts.distance);
      if (!distance.empty()) {
        text(corner + Point{2, 6.5}, distance, distance.size() > 3 ? 8 : 10, "start",
             facts.kind == CellKind::wall ? "white" : palette::ink);
      }
      if (facts.is_special) {
        text(corner + Point{38, 32}, std::string(1, facts.symbol), 14, "end", "#8B1A00");
      }
    });
  }

  void legend(Point at) {
    stroke({at, at + Point{28, 0}}, palette::route, false);
    text(at + Point{36, 0}, "optimal route", 12, "start");
    if (farthest_ != unknown_distance) {
      text(at + Point{200, 0}, "distance 0", 12, "end");
      for (int level = 0; level < heat_levels; ++level) {
        append(svg_,
               R"(<rect x="{:g}" y="{:g}" width="5" height="12" fill="{}"/>)"
               "\n",
               at.x + 206 + 5 * level, at.y - 6, heat_color(level));
      }
      text(at + Point{212 + 5 * heat_levels, 0}, scene_.short_cost(farthest_), 12, "start");
    }
    if (scene_.claim.route.empty()) return;
    stroke({at + Point{0, 24}, at + Point{28, 24}}, palette::claim, true);
    text(at + Point{36, 24}, "the solver's route: " + scene_.claim_summary(), 12, "start");
  }

  const Scene& scene_;
  std::vector<CellFacts> cells_;
  Cost farthest_;
  bool has_labels_;
  Sheet sheet_;
  std::string svg_;
};

}  // namespace

void write_svg(Puzzle& puzzle, const SceneOptions& options, bool distances, const Sink& sink) {
  sink(SvgPicture(make_scene(puzzle, options, SceneDetail::vertices, {.cells = most_svg_cells}),
                  distances)
           .draw());
}

}  // namespace gridproof
