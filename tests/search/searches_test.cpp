#include <boost/graph/graph_concepts.hpp>
#include <boost/range/iterator_range.hpp>
#include <boost/test/unit_test.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/generate/case_source.hpp"
#include "gridproof/generate/make_case.hpp"
#include "gridproof/graph/from_sources.hpp"
#include "gridproof/graph/run_graph.hpp"
#include "gridproof/rules/lower_bound.hpp"
#include "gridproof/search/find_routes.hpp"
#include "gridproof/search/puzzle_graph.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

BOOST_AUTO_TEST_SUITE(searches)

BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<LazyGraph<PuzzleRules>>));
BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<RunGraph>));
BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<FromSources<StateGraph>>));
BOOST_CONCEPT_ASSERT((boost::VertexAndEdgeListGraphConcept<StateGraph>));

BOOST_AUTO_TEST_CASE(no_edge_lowers_the_bound_by_more_than_its_weight) {
  for (const char* name : {"maze", "fights", "knight", "segments", "uva532", "lattice"}) {
    const CaseSource source(problem(name), 3);
    for (std::uint64_t index = 0; index < 30; ++index) {
      const Case item = source.make(Series::small, index);
      const Terrain terrain(problem(name).puzzle(item, 0), {});
      const StateGraph graph = build_puzzle_graph(terrain, {item.queries.data(), 1}, {});
      const LowerBound bound(terrain, item.board, item.queries[0]);
      BOOST_REQUIRE_EQUAL(bound(item.queries[0].goals[0]), 0);
      for (const Edge edge : boost::make_iterator_range(edges(graph))) {
        BOOST_REQUIRE_LE(bound(graph[boost::source(edge, graph)].cell),
                         weight(edge, graph) + bound(graph[target(edge, graph)].cell));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(the_tuned_searches_agree_with_dijkstra_on_large_boards) {
  // Large enough for the first try with A*, which on most of these must be wiped off again.
  for (const char* name : {"cses1193", "fights", "boj6087", "knight"}) {
    for (const Family* const family : families_for(problem(name))) {
      Problem unbounded = problem(name);
      unbounded.limits.rows.most = unbounded.limits.cols.most = unlimited;
      Random random({11});
      const Case item = make_case(unbounded, *family, {260, 260}, 1, random);
      const Puzzle puzzle = unbounded.puzzle(item, 0);
      const Answer tuned = find_route(puzzle, {.want_routes = true});
      BOOST_TEST_INFO_SCOPE(name << ' ' << family->name);
      BOOST_REQUIRE(tuned.cost == find_route(puzzle, {.algorithm = Algorithm::dijkstra}).cost);
      const Terrain terrain(puzzle, {});
      const Replay replayed = replay(PuzzleRules(terrain), tuned.route);
      BOOST_REQUIRE(replayed.legal_cells == tuned.route.size() &&
                    replayed.cost == tuned.cost.value_or(0));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_layered_graph_holds_only_reachable_states) {
  const Input input = parse(problem("hdu1429"), "1 6 9\n@aA^*b\n");
  const Terrain terrain(problem("hdu1429").puzzle(input[0], 0), {});
  // The start without the key, and four cells with it.
  BOOST_TEST(num_vertices(build_puzzle_graph(terrain, input[0].queries, {})) == 5U);
}

BOOST_AUTO_TEST_CASE(too_many_states_or_too_little_memory_is_refused) {
  const Query query{{{0, 0}}, {{1, 1}}};
  BOOST_CHECK_THROW(find_route({Ruleset{.breaks = 1000}, Board({2000, 2000}, '#'), query}),
                    LimitError);
  const Board board({1000, 1000}, '.');
  const MemoryBudget memory(10 << 20);
  BOOST_CHECK(find_route({Ruleset{}, board, query}, {.memory = memory}).cost == 2);
  BOOST_CHECK_THROW(
      find_route({Ruleset{}, board, query}, {.graph = GraphKind::explicit_graph, .memory = memory}),
      LimitError);
}

BOOST_AUTO_TEST_SUITE_END()
