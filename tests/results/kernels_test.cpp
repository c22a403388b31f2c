#include <algorithm>
#include <deque>
#include <set>
#include <typeinfo>

#include <boost/test/unit_test.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/instance/read_input.hpp"
#include "gridproof/results/solution.hpp"
#include "results/random_problem.hpp"

namespace gridproof::language {
namespace {

struct Mismatch : std::logic_error {
  using std::logic_error::logic_error;
};

std::string shown(const Value& value) {
  if (const auto* const point = value.as<Point>()) {
    return formatted("({},{},{})", point->row, point->col, point->floor);
  }
  if (const auto* const huge = value.as<Value::Huge>()) return huge->digits;
  if (!value.is_list()) return std::to_string(value.number());
  std::string text = "[";
  for (const Value& item : value.items()) text += shown(item) + ' ';
  return text + ']';
}

struct Question {
  std::string_view name;
  ResultRequest request;
  /// Absent where the reference refuses.
  std::optional<Value> answer = {};
};

/// In an order in which no result has been worked out for an earlier one, if that can be avoided.
std::vector<Question> questions_for(const Search& search, const Instance& instance) {
  using enum Result;
  using Part = ResultRequest::Part;
  const Point middle{0, instance.rows / 2, instance.cols / 2};
  std::vector<Question> questions{
      {"found", {.result = found}},
      {"len(reached)", {.result = reached, .part = Part::length}},
      {"in reached", {.result = reached, .cell = middle, .part = Part::membership}},
      {"cost", {.result = cost}},
      {"reached", {.result = reached}},
      {"farthest", {.result = farthest}},
      {"on_best", {.result = on_best}},
      {"ways", {.result = ways}},
      {"ways % 7", {.result = ways, .modulus = 7}},
      {"best_ways", {.result = best_ways}},
      {"best_ways % 3", {.result = best_ways, .modulus = 3}}};
  const bool has_regions = search.states.empty() && !search.uses_time;
  if (has_regions) {
    questions.push_back({"regions", {.result = regions}});
    questions.push_back({"len(regions)", {.result = regions, .part = Part::length}});
    questions.push_back({"region", {.result = region, .cell = middle}});
  }
  instance.for_each_cell(1, [&](Point cell) {
    questions.push_back({"dist", {.result = dist, .cell = cell}});
  });
  return questions;
}

/// Whether the rules allow each step at its stated cost and time, and the last one is at a goal.
bool can_replay(const FoundRoute& route, Model& model) {
  const Scoring scoring = model.scoring();
  std::set<std::pair<Node, Number>> places;
  for (const Transition& start : model.starts()) {
    if (start.target.cell != route.start) continue;
    places.emplace(start.target, scoring.extended(scoring.neutral(), start.cost));
  }
  std::set<Point> visited{route.start};
  for (const RouteStep& step : route.steps) {
    const bool is_revisit = step.there != step.here && !visited.insert(step.there).second;
    if (is_revisit && model.search().forbids_revisits) return false;
    std::vector<Transition> moves;
    for (const auto& [node, time] : std::exchange(places, {})) {
      if (node.cell == step.here && time == step.time) model.add_moves(node, time, moves);
    }
    for (const Transition& move : moves) {
      if (move.target.cell != step.there || move.dir != step.dir || move.cost != step.cost) {
        continue;
      }
      places.emplace(move.target, scoring.extended(step.time, move.cost));
    }
  }
  return std::ranges::any_of(places, [&](const auto& place) {
    return place.second == route.cost && model.is_goal(place.first);
  });
}

/// One way to solve a case.
struct Contender {
  SearchOptions options;
  Solution solution;

  Contender(const Description& description, const Instance& instance, const SearchOptions& chosen)
      : options(chosen), solution(description, instance, {}, Budget::unbounded, chosen) {}

  [[nodiscard]] bool is_automatic() const { return options.algorithm == Algorithm::automatic; }
};

/// Holds every way to solve a case against the reference, query by query.
class Contest {
 public:
  Contest(const Description& description, const Description& twin, const Instance& instance,
          SearchStats& stats)
      : instance_(instance),
        reference_(twin, instance, {}, 1'000'000, {GraphKind::reference}),
        referee_(twin, instance, {}, Budget::unbounded, {GraphKind::reference}) {
    // With statistics, the queries of a case do not share their regions.
    contenders_.emplace_back(description, instance, SearchOptions{});
    for (const GraphKind graph :
         {GraphKind::automatic, GraphKind::explicit_graph, GraphKind::lazy}) {
      for (const Algorithm algorithm :
           {Algorithm::automatic, Algorithm::bfs, Algorithm::bidirectional, Algorithm::dijkstra,
            Algorithm::astar}) {
        const bool is_watched = graph == GraphKind::automatic;
        contenders_.emplace_back(
            description, instance,
            SearchOptions{graph, algorithm, false, is_watched ? &stats : nullptr});
      }
    }
  }

  /// Counts in `answered` the questions that the reference had an answer to.
  void run(std::map<std::string_view, int>& answered) {
    const std::size_t walk = reference_.evaluator().description().searches.size() - 1;
    for (query_ = 0; query_ < instance_.queries.size(); ++query_) {
      reference_.enter_query(query_);
      referee_.enter_query(query_);
      for (Contender& each : contenders_) each.solution.enter_query(query_);
      compare(0, {}, answered);
      if (query_ > 0) continue;
      compare(walk, {Point{}}, answered);
      compare(walk, {Point{0, instance_.rows - 1, instance_.cols / 2}}, answered);
    }
  }

 private:
  void compare(std::size_t search, const std::vector<Value>& arguments,
               std::map<std::string_view, int>& answered) {
    SearchResults& defined = *reference_.search(search, arguments);
    std::vector<Question> questions = questions_for(defined.model().search(), instance_);
    std::set<Result> refused;
    for (Question& question : questions) {
      try {
        if (refused.contains(question.request.result)) continue;
        question.answer = defined.get(question.request);
        ++answered[question.name];
      } catch (const LimitError&) {
        throw;
      } catch (const Refusal&) {
        refused.insert(question.request.result);
      }
    }
    for (Contender& each : contenders_) {
      try {
        SearchResults& results = *each.solution.search(search, arguments);
        for (const Question& question : questions) ask(question, results, each.is_automatic());
        if (refused.contains(Result::cost)) continue;
        compare_routes(results, defined.cost(), referee_.search(search, arguments)->model());
      } catch (const std::exception& error) {
        // A named algorithm may turn down the rules, with a Refusal of no more special kind.
        if (!each.is_automatic() && typeid(error) == typeid(Refusal)) continue;
        throw Mismatch(formatted("case {}, query {}, search {}, graph {}, algorithm {}: {}",
                                 instance_.number, query_ + 1, search,
                                 static_cast<int>(each.options.graph),
                                 static_cast<int>(each.options.algorithm), error.what()));
      }
    }
  }

  static void ask(const Question& question, SearchResults& results, bool is_automatic) {
    const Result result = question.request.result;
    const bool has_algorithm = result == Result::found || result == Result::cost;
    if (!question.answer || !(is_automatic || has_algorithm)) return;
    const Value answer = results.get(question.request);
    if (answer == *question.answer) return;
    throw Mismatch(formatted("{} {} is {}, not {}", question.name, shown(question.request.cell),
                             shown(answer), shown(*question.answer)));
  }

  static void compare_routes(SearchResults& results, std::optional<Number> cost, Model& rules) {
    const std::optional<FoundRoute>& route = results.best();
    if ((route ? std::optional(route->cost) : std::nullopt) != cost) {
      throw Mismatch("the route has another cost");
    }
    if (route && !can_replay(*route, rules)) {
      std::vector<Value> steps;
      for (const RouteStep& step : route->steps) steps.push_back(value_of(step));
      throw Mismatch("the rules forbid the route " + shown(Value::list(steps)));
    }
  }

  const Instance& instance_;
  Solution reference_;
  /// Replays routes, which would use up the steps of the reference.
  Solution referee_;
  std::deque<Contender> contenders_;
  std::size_t query_ = 0;
};

struct Coverage {
  SearchStats stats;
  std::map<std::string_view, int> answered;
  /// Cases that were too much work for the reference.
  int skipped = 0;
};

/// Empty if there is none.
std::string first_mismatch(const support::RandomProblem& problem, Coverage& coverage) try {
  const Description description = read_description("random", problem.description);
  const Description twin = read_description("twin", problem.twin);
  TextReader reader("in", problem.input);
  for_each_instance(description, reader, [&](const Instance& instance) {
    try {
      Contest(description, twin, instance, coverage.stats).run(coverage.answered);
    } catch (const LimitError&) {
      ++coverage.skipped;
    }
  });
  return {};
} catch (const std::exception& error) {
  return error.what();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(kernels)

BOOST_AUTO_TEST_CASE(every_kernel_agrees_with_the_explicit_graph_on_random_descriptions) {
#ifdef GRIDPROOF_SANITIZED
  constexpr int seeds = 300;
#else
  constexpr int seeds = 1500;
#endif
  Coverage coverage;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    Random random({seed});
    const support::RandomProblem problem = support::random_problem(random);
    const std::string mismatch = first_mismatch(problem, coverage);
    BOOST_CHECK_MESSAGE(mismatch.empty(), "seed " << seed << ": " << mismatch << '\n'
                                                  << problem.description << problem.input);
  }
  for (const char* const kernel :
       {"bfs", "bidirectional", "dijkstra with buckets", "astar with buckets",
        "bidirectional over straight runs", "dijkstra with a radix heap", "topological order",
        "dijkstra", "astar", "depth-first search of every route"}) {
    BOOST_CHECK_MESSAGE(coverage.stats.algorithms.contains(kernel), "no search used " << kernel);
  }
  BOOST_CHECK((coverage.stats.graphs == std::set<std::string_view>{"explicit", "lazy"}));
  BOOST_TEST(coverage.answered.size() == 15U);
  for (const auto& [name, count] : coverage.answered) {
    BOOST_CHECK_MESSAGE(count > seeds, name << " was compared only " << count << " times");
  }
  BOOST_TEST(coverage.skipped < seeds / 10);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace gridproof::language
