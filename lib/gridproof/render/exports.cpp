#include <boost/range/iterator_range.hpp>
#include <fmt/compile.h>

#include "gridproof/core/octile.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/render/escape.hpp"
#include "gridproof/render/render.hpp"
#include "gridproof/render/scene.hpp"

namespace gridproof {
namespace {

/// Collects lines and hands them on in pieces, so that the document is never held whole.
class Stream {
 public:
  explicit Stream(const Sink& sink) : sink_(sink) {}

  template <class Format, class... Args>
  void print(const Format& format, const Args&... args) {
    fmt::format_to(fmt::appender(buffer_), format, args...);
    if (buffer_.size() >= std::size_t{64} << 10U) flush();
  }
  void flush() {
    sink_({buffer_.data(), buffer_.size()});
    buffer_.clear();
  }

 private:
  const Sink& sink_;
  fmt::memory_buffer buffer_;
};

template <class Visit>
void for_each_edge(const MoveGraph& graph, Visit visit) {
  for (const Edge edge : boost::make_iterator_range(edges(graph))) {
    visit(source(edge, graph), target(edge, graph), graph[edge]);
  }
}

std::string_view weight_type(const Scene& scene) {
  if (scene.is_octile()) return "double";
  const auto fits = [&](Edge edge) { return std::in_range<std::int32_t>(scene.graph[edge].cost); };
  return std::ranges::all_of(boost::make_iterator_range(edges(scene.graph)), fits) ? "int" : "long";
}

}  // namespace

void write_graphml(Puzzle& puzzle, const SceneOptions& options, const Sink& sink) {
  const Scene scene = make_scene(puzzle, options, SceneDetail::edges, {});
  sink(formatted(R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<desc>{}</desc>
<key id="row" for="node" attr.name="row" attr.type="int"/>
<key id="col" for="node" attr.name="col" attr.type="int"/>
<key id="layer" for="node" attr.name="layer" attr.type="int"/>
<key id="state" for="node" attr.name="state" attr.type="string"/>
<key id="start" for="node" attr.name="start" attr.type="boolean"/>
<key id="goal" for="node" attr.name="goal" attr.type="boolean"/>
<key id="weight" for="edge" attr.name="weight" attr.type="{}"/>
<key id="move" for="edge" attr.name="move" attr.type="string"/>
<graph id="G" edgedefault="directed">
)",
                 xml_text(scene.title), weight_type(scene)));

  std::map<std::uint32_t, std::string> states;
  for (const auto& [layer, meaning] : scene.layers) {
    states[layer] = meaning.name.empty()
                        ? ""
                        : formatted(R"(<data key="state">{}</data>)", xml_text(meaning.name));
  }
  Stream stream(sink);
  for (Vertex vertex = 0; vertex < scene.facts.size(); ++vertex) {
    // Booleans are 0 and 1, the one spelling that BGL's reader takes.
    const Place place = scene.graph[vertex];
    stream.print(FMT_COMPILE("<node id=\"n{}\"><data key=\"row\">{}</data><data "
                             "key=\"col\">{}</data><data key=\"layer\">{}</data>{}"
                             "<data key=\"start\">{}</data><data key=\"goal\">{}</data></node>\n"),
                 vertex, place.cell.row, place.cell.col, place.layer, states[place.layer],
                 static_cast<int>(scene.facts[vertex].is_start),
                 static_cast<int>(scene.facts[vertex].is_goal));
  }
  // Few labels differ, so each is put into words once.
  std::map<std::pair<Cost, Move>, std::string> labels;
  for_each_edge(scene.graph, [&](Vertex from, Vertex to, const MoveLabel& label) {
    std::string& text = labels[{label.cost, label.move}];
    if (text.empty()) {
      text = formatted(R"(<data key="weight">{}</data><data key="move">{}</data>)",
                       scene.is_octile() ? formatted("{}", octile::length(label.cost))
                                         : std::to_string(label.cost),
                       name_of(label.move));
    }
    stream.print(FMT_COMPILE("<edge source=\"n{}\" target=\"n{}\">{}</edge>\n"), from, to, text);
    if (labels.size() > 1000) labels.clear();
  });
  stream.flush();
  sink("</graph>\n</graphml>\n");
}

void write_dimacs(Puzzle& puzzle, const SceneOptions& options, const Sink& sink) {
  const Scene scene = make_scene(puzzle, options, SceneDetail::edges, {});
  Stream stream(sink);
  const std::string title = printable(scene.title);
  for (std::string_view rest = title; !rest.empty();) {
    stream.print(FMT_COMPILE("c {}\n"), take_line(rest));
  }
  if (scene.is_octile()) stream.print(FMT_COMPILE("c unit {}\n"), octile::straight);
  for (Vertex vertex = 0; vertex < scene.facts.size(); ++vertex) {
    if (scene.facts[vertex].is_start) stream.print(FMT_COMPILE("c start {}\n"), vertex + 1);
    if (scene.facts[vertex].is_goal) stream.print(FMT_COMPILE("c goal {}\n"), vertex + 1);
  }
  stream.print(FMT_COMPILE("p sp {} {}\n"), num_vertices(scene.graph), num_edges(scene.graph));
  for_each_edge(scene.graph, [&](Vertex from, Vertex to, const MoveLabel& label) {
    stream.print(FMT_COMPILE("a {} {} {}\n"), from + 1, to + 1, label.cost);
  });
  stream.flush();
}

}  // namespace gridproof
