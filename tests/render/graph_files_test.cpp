#include <cmath>
#include <map>
#include <sstream>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graphml.hpp>
#include <boost/graph/graphviz.hpp>
#include <boost/test/unit_test.hpp>

#include "grid/grid.hpp"
#include "gridproof/render/drawn_graph.hpp"
#include "gridproof/render/render.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

namespace {

struct NodeRead {
  std::string id;
  std::string start;
  std::string goal;
  std::string state;
  bool is_start = false;
  bool is_goal = false;
};
struct EdgeRead {
  double weight = 0;
  std::string direction;
  std::string move = {};
};
using GraphRead =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, NodeRead, EdgeRead>;

std::string written(void (*write)(Puzzle&, const SceneOptions&, const Sink&), Puzzle& puzzle,
                    const SceneOptions& options = {}) {
  std::string text;
  write(puzzle, options, [&](std::string_view piece) { text += piece; });
  return text;
}

GraphRead read_dot(const std::string& text) {
  GraphRead graph;
  boost::dynamic_properties properties(boost::ignore_other_properties);
  properties.property("node_id", get(&NodeRead::id, graph))
      .property("start", get(&NodeRead::start, graph))
      .property("goal", get(&NodeRead::goal, graph));
  properties.property("weight", get(&EdgeRead::weight, graph))
      .property("dir", get(&EdgeRead::direction, graph));
  BOOST_REQUIRE(boost::read_graphviz(text, graph, properties));
  return graph;
}

GraphRead read_graphml(const std::string& text) {
  GraphRead graph;
  std::map<GraphRead::edge_descriptor, int> weights;
  boost::dynamic_properties properties(boost::ignore_other_properties);
  properties.property("start", get(&NodeRead::is_start, graph))
      .property("goal", get(&NodeRead::is_goal, graph))
      .property("state", get(&NodeRead::state, graph))
      .property("move", get(&EdgeRead::move, graph))
      .property("weight", boost::make_assoc_property_map(weights));
  std::istringstream stream(text);
  boost::read_graphml(stream, graph, properties);
  for (const auto& [edge, weight] : weights) graph[edge].weight = weight;
  return graph;
}

GraphRead read_dimacs(const std::string& text) {
  GraphRead graph;
  std::istringstream lines(text);
  const auto node = [&](std::size_t number) -> NodeRead& {
    while (num_vertices(graph) < number) add_vertex(graph);
    return graph[number - 1];
  };
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("c start")) node(std::stoul(line.substr(8))).is_start = true;
    if (line.starts_with("c goal")) node(std::stoul(line.substr(7))).is_goal = true;
    std::size_t from = 0;
    std::size_t to = 0;
    double weight = 0;
    if (line[0] == 'a' && std::istringstream(line.substr(1)) >> from >> to >> weight) {
      add_edge(from - 1, to - 1, {weight, ""}, graph);
    }
  }
  return graph;
}

/// The oracle's search, with a vertex for a row; -1 if there is no way.
double cheapest_way(const GraphRead& graph) {
  std::map<int, oracle::Moves> moves;
  for (const auto edge : boost::make_iterator_range(edges(graph))) {
    const auto from = static_cast<int>(source(edge, graph));
    const auto to = static_cast<int>(target(edge, graph));
    moves[from].emplace_back(oracle::State{to}, graph[edge].weight);
    if (!graph[edge].direction.empty()) {
      moves[to].emplace_back(oracle::State{from}, graph[edge].weight);
    }
  }
  oracle::Model model{{}, {}, [&](const oracle::State& state) { return moves[state.row]; }};
  for (std::size_t vertex = 0; vertex < num_vertices(graph); ++vertex) {
    if (graph[vertex].is_start || graph[vertex].start == "true") {
      model.starts.push_back({static_cast<int>(vertex)});
    }
    if (graph[vertex].is_goal || graph[vertex].goal == "true") model.goals.emplace(vertex, 0);
  }
  return oracle::cheapest(model).value_or(-1);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(graph_files)

BOOST_AUTO_TEST_CASE(a_graph_read_back_gives_the_cost) {
  for (const Problem& each : all_problems()) {
    int sample = 0;
    const bool has_cells = each.describe()->layers.front().domain.has_value();
    const auto check = [&](Solution& solution, const oracle::Model& model) {
      if (!has_cells && ++sample > 10) return;
      const double best = oracle::cheapest(model).value_or(-1);
      solution.main_search()->on_puzzle([&](Puzzle& puzzle) {
        BOOST_REQUIRE_EQUAL(cheapest_way(read_dot(written(write_dot, puzzle))), best);
        BOOST_REQUIRE_EQUAL(cheapest_way(read_graphml(written(write_graphml, puzzle))), best);
        for (const Show show :
             {Show::reachable, Show::all, Show::explored, Show::tree, Show::route}) {
          BOOST_REQUIRE_EQUAL(
              cheapest_way(read_dimacs(written(write_dimacs, puzzle, {.show = show}))), best);
        }
      });
    };
    for_each_sample(each, {.tiny_cells = 2, .random_cases = 6, .most_cells = 64}, check);
  }
}

BOOST_AUTO_TEST_CASE(show_and_the_window_choose_the_states) {
  for_each_puzzle(problem("maze"), "S.G..#.\n.....#.\n", [](Puzzle& puzzle) {
    const auto size_of = [&](const SceneOptions& options) {
      const GraphRead graph = read_graphml(written(write_graphml, puzzle, options));
      return std::to_string(num_vertices(graph)) + ' ' + std::to_string(num_edges(graph));
    };
    BOOST_TEST(size_of({.show = Show::all}) == "12 28");
    BOOST_TEST(size_of({.show = Show::reachable}) == "10 26");
    BOOST_TEST(size_of({.show = Show::tree}) == "10 9");
    BOOST_TEST(size_of({.show = Show::explored}) == "4 6");
    BOOST_TEST(size_of({.show = Show::route}) == "3 2");
    BOOST_TEST(size_of({.around = Cell{0, 4}, .radius = 1}) == "4 8");
  });
}

BOOST_AUTO_TEST_CASE(an_export_names_the_states_and_the_moves) {
  const auto edges_of = [](std::string_view name, const std::string& input) {
    std::set<std::string> labels;
    for_each_puzzle(problem(name), input, [&](Puzzle& puzzle) {
      const GraphRead graph = read_graphml(written(write_graphml, puzzle, {.show = Show::route}));
      for (const auto edge : boost::make_iterator_range(edges(graph))) {
        labels.insert(graph[source(edge, graph)].state + ' ' + graph[edge].move + ' ' +
                      graph[target(edge, graph)].state);
      }
    });
    return labels;
  };
  const std::set<std::string> with_keys{"keys={} left keys={a}", "keys={a} right keys={a}"};
  BOOST_TEST(edges_of("hdu1429", "1 4 9\na@A^\n") == with_keys, boost::test_tools::per_element());
  const std::set<std::string> with_heading{"heading=stay right heading=right",
                                           "heading=right down heading=down"};
  BOOST_TEST(edges_of("boj6087", "2 2\nC.\n*C\n") == with_heading,
             boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(opposite_edges_of_equal_weight_are_drawn_as_one) {
  for_each_puzzle(problem("fights"), "1 3\n..5\n", [](Puzzle& puzzle) {
    BOOST_TEST(num_edges(read_dot(written(write_dot, puzzle))) == 3U);
  });
}

BOOST_AUTO_TEST_CASE(the_reduced_graph_gives_the_length) {
  const std::string map = file_text(GRIDPROOF_SOURCE_DIR "/data/grid/rooms.map");
  for_each_puzzle(grid::problem({{"from", {"1,1"}}, {"to", {"9,17"}}}), map, [](Puzzle& puzzle) {
    const GraphRead reduced = read_dot(written(write_reduced_dot, puzzle));
    const GraphRead full = read_dot(written(write_dot, puzzle));
    BOOST_TEST(num_vertices(reduced) * 4 < num_vertices(full));
    BOOST_TEST(std::abs(cheapest_way(reduced) - cheapest_way(full)) < 1e-6);
  });
}

BOOST_AUTO_TEST_SUITE_END()
