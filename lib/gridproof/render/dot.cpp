

#include <cmath>
#include <sstream>

#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/graphviz.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <fmt/compile.h>

#include "gridproof/core/octile.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/render/dot_background.hpp"
#include "gridproof/render/escape.hpp"
#include "gridproof/render/palette.hpp"
#include "gridproof/render/render.hpp"

namespace gridproof {
namespace {

std::optional<Edge> opposite(Edge forth, const MoveGraph& graph) {
  const auto [back, exists] = edge(target(forth, graph), source(forth, graph), graph);
  return exists ? std::optional(back) : std::nullopt;
}

bool is_two_way(Edge forth, const MoveGraph& graph) {
  const auto back = opposite(forth, graph);
  return back && graph[*back].cost == graph[forth].cost && *back != forth;
}

/// Of two opposite edges of equal weight it keeps one: the route's, if the route has one.
struct IsDrawn {
  const Scene* scene = nullptr;

  bool operator()(Edge forth) const {
    const MoveGraph& graph = scene->graph;
    if (!is_two_way(forth, graph) || scene->is_on_route(forth)) return true;
    return source(forth, graph) < target(forth, graph) &&
           !scene->is_on_route(opposite(forth, graph).value());
  }
};

/// BGL would run a regular expression over each name to see whether it needs quotes, which takes
/// six times as long as all the rest. A number needs none.
struct VertexName {
  Vertex number;
};
Vertex escape_dot_string(VertexName name) { return name.number; }

class DotWriter {
 public:
  explicit DotWriter(const Scene& scene)
      : scene_(scene),
        heading_(scene.title + ": " + scene.summary()),
        layout_(scene),
        background_(draw_background(scene, layout_, heading_.size())) {}

  [[nodiscard]] std::string write() const {
    std::ostringstream out;
    boost::write_graphviz(
        out, boost::make_filtered_graph(scene_.graph, IsDrawn{&scene_}),
        [&](std::ostream& stream, Vertex vertex) { stream << vertex_attributes(vertex); },
        [&](std::ostream& stream, Edge edge) { stream << edge_attributes(edge); },
        [&](std::ostream& stream) { stream << graph_attributes(); },
        boost::make_function_property_map<Vertex>(
            [](Vertex vertex) { return VertexName{vertex}; }));
    return std::move(out).str();
  }

 private:
  [[nodiscard]] std::string at(Point point) const {
    return fmt::format(FMT_COMPILE("{},{}"), std::lround(point.x),
                       std::lround(background_.page.y - point.y));
  }

  [[nodiscard]] std::string graph_attributes() const {
    return formatted(
        "graph [layout=nop, notranslate=true, outputorder=edgesfirst, fontname=Helvetica, "
        "bb=\"0,0,{},{}\", lp=\"{}\", labelloc=t, label={},\n_background={}];\n"
        "node [shape=circle, fixedsize=true, width={:.3f}, style=filled, fillcolor=white, "
        "color=\"{}\", fontname=Helvetica, fontsize=10];\n"
        "edge [color=\"{}\", style={}, arrowsize=0.5, fontname=Helvetica, fontsize=9];\n",
        background_.page.x, background_.page.y, at({background_.page.x / 2, 20}),
        dot_string(heading_), background_.drawing, 2 * layout_.radius() / 72, palette::muted,
        paid_edge_color, has_free_edges(scene_) ? "dashed" : "solid");
  }

  [[nodiscard]] std::string vertex_attributes(Vertex vertex) const {
    const VertexFacts& facts = scene_.facts[vertex];
    const Place place = scene_.graph[vertex];
    std::string text = fmt::format(FMT_COMPILE(" [pos=\"{}\", label={}, row={}, col={}, layer={}"),
                                   at(layout_.position(vertex)), dot_string(layout_.label(vertex)),
                                   place.cell.row, place.cell.col, place.layer);
    if (const std::string& state = scene_.layers.at(place.layer).name; !state.empty()) {
      append(text, ", state={0}, tooltip={0}", dot_string(state));
    }
    if (facts.route_step >= 0) append(text, R"(, color="{}", penwidth=2)", palette::route);
    if (facts.is_start) text += ", start=true, shape=square";
    if (facts.is_goal) text += ", goal=true, peripheries=2";
    if (facts.is_start || facts.is_goal || facts.route_step >= 0) {
      append(text, R"(, fillcolor="{}")",
             facts.is_start  ? palette::start
             : facts.is_goal ? palette::goal
                             : palette::route_tint);
    }
    return text + ']';
  }

  [[nodiscard]] std::string edge_attributes(Edge edge) const {
    const MoveGraph& graph = scene_.graph;

    const bool two_way = is_two_way(edge, graph);
    const bool on_route = scene_.is_on_route(edge);
    const auto [price, move] = graph[edge];
    std::string text =
        formatted(R"([weight={}, move="{}")",
                  price == -infinity ? R"("-inf")" : scene_.cost_text(price), name_of(move));
    if (two_way) text += on_route ? ", dir=both, arrowtail=none" : ", dir=none";
    if (price == 0) text += ", style=solid";
    if (on_route) {
      append(text, R"(, color="{}", penwidth=3, arrowsize=0.7)", palette::route);
    } else if (price == 0) {
      append(text, R"(, color="{}")", free_edge_color);
    }
    if (price != (scene_.is_octile() ? octile::straight : 1)) {
      append(text, R"(, label="{}")", scene_.short_cost(price));
    }
    return text + ']';
  }

  const Scene& scene_;
  std::string heading_;
  DotLayout layout_;
  DotBackground background_;
};

}  // namespace

void write_dot(Puzzle& puzzle, const SceneOptions& options, const Sink& sink) {
  constexpr SceneLimits limits{.vertices = 50'000};
  sink(DotWriter(make_scene(puzzle, options, SceneDetail::edges, limits)).write());
}

}  // namespace gridproof
