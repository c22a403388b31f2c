#include <boost/graph/graph_concepts.hpp>
#include <boost/range/iterator_range.hpp>
#include <boost/test/unit_test.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/graph/run_graph.hpp"
#include "gridproof/octile/octile_walk.hpp"
#include "gridproof/rules/lower_bound.hpp"
#include "gridproof/search/explicit_graph.hpp"
#include "gridproof/search/find_route.hpp"
#include "gridproof/search/puzzle_graph.hpp"
#include "gridproof/synthesis/instance_source.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

BOOST_AUTO_TEST_SUITE(searches)

BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<PuzzleGraph>));
BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<RunGraph>));
BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<LazyGraph<Walk<4>>>));
BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<LazyGraph<OctileWalk>>));
BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<StateGraph>));
BOOST_CONCEPT_ASSERT((boost::VertexAndEdgeListGraphConcept<StateGraph>));
BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<MoveGraph>));
BOOST_CONCEPT_ASSERT((boost::VertexAndEdgeListGraphConcept<MoveGraph>));

BOOST_AUTO_TEST_CASE(no_edge_lowers_the_bound_by_more_than_its_weight) {
  const auto check = [](Puzzle& puzzle) {
    const Properties& properties = puzzle.properties();
    BOOST_REQUIRE(!properties.moves.empty());
    const std::vector<Cell>& goals = *puzzle.goal_cells();
    const LowerBound bound(properties.extent, properties.moves, goals, properties.lowest_cost);
    BOOST_REQUIRE_EQUAL(bound(goals.at(0)), 0);
    const ExplicitGraph built(puzzle);
    const MoveGraph& graph = built.graph();
    for (const auto edge : boost::make_iterator_range(edges(graph))) {
      if (source(edge, graph) == ExplicitGraph::origin) continue;
      BOOST_REQUIRE_LE(bound(graph[source(edge, graph)].cell),
                       graph[edge].cost + bound(graph[target(edge, graph)].cell));
    }
  };
  for (const char* name : {"maze", "fights", "knight", "segments", "uva532", "lattice"}) {
    for_each_sample(problem(name), {.tiny_cells = 0, .random_cases = 30, .most_cells = 512},
                    [&](Solution& solution, const oracle::Model& /*model*/) {
                      solution.main_search()->on_puzzle(check);
                    });
  }
}

BOOST_AUTO_TEST_CASE(the_tuned_searches_agree_with_dijkstra_on_large_boards) {
  // Large enough for the first try with A*, which on most of these must be wiped off again.
  for (const char* name : {"cses1193", "fights", "boj6087", "knight"}) {
    const Problem larger = altered(name, "..100 ", "..300 ");
    const auto description = larger.describe();
    const language::InstanceSource source(*description, 11, {260, 260});
    for (const language::Family& family : source.families()) {
      BOOST_TEST_INFO_SCOPE(name << ' ' << family.name);
      const Instance item = source.make(family, 0).value();
      Solution(*description, item).main_search()->on_puzzle([&](Puzzle& puzzle) {
        const Answer tuned = find_route(puzzle, {.want_routes = true});
        BOOST_REQUIRE(tuned.cost == find_route(puzzle, {.algorithm = Algorithm::dijkstra}).cost);
        const auto replayed = oracle::cost_of(model_of(larger, *description, item),
                                              walk_of(cells_of(puzzle, tuned.steps)));
        BOOST_REQUIRE_EQUAL(static_cast<Cost>(replayed.value_or(-1)), tuned.cost.value_or(-1));
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(a_layered_graph_holds_only_reachable_states) {
  for_each_puzzle(problem("hdu1429"), "1 6 9\n@aA^*b\n", [](Puzzle& puzzle) {
    // The origin, the start without the key, and four cells with it.
    BOOST_TEST(ExplicitGraph(puzzle).size() == 6U);
  });
}

BOOST_AUTO_TEST_CASE(too_many_states_or_too_little_memory_is_refused) {
  const auto cost = [](const Problem& chosen, const std::string& text, GraphKind graph) {
    const auto description = chosen.describe();
    const Instance item = parse(*description, text).at(0);
    Solution solution(*description, item, MemoryBudget(10 << 20), Budget::unbounded, {graph});
    return solution.main_search()->cost().value_or(-1);
  };
  const Problem endless = altered("maze", "move four", "state n = 0\nmove four then n = n + 1");
  BOOST_CHECK_THROW(cost(endless, "S.#G\n", GraphKind::automatic), LimitError);
  const std::string wide = "1\n1000\n0 0\n2 4\n";
  BOOST_TEST(cost(problem("knight"), wide, GraphKind::automatic) == 2);
  BOOST_CHECK_THROW(cost(problem("knight"), wide, GraphKind::explicit_graph), LimitError);
}

BOOST_AUTO_TEST_SUITE_END()
