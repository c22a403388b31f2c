#include "cli/output.hpp"
#include "cli/route_text.hpp"
#include "cli/scenario_files.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/core/octile.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/octile/many_queries.hpp"

namespace gridproof::cli {
namespace {

/// A query with the length that it is meant to have.
struct Claim {
  std::uint64_t index = 0;
  moving_ai::ScenarioQuery query;
  bool has_blocked_end = false;
};

/// A negative length means that there is no route, and so does 0 between different cells.
bool matches(const moving_ai::ScenarioQuery& query, const MapRoute& answer) {
  if (query.length < 0 || (query.length == 0 && query.start != query.goal)) return !answer.cost;
  return answer.cost && octile::matches(query.length, octile::length(*answer.cost));
}

bool is_wall(char symbol) { return moving_ai::walls.find(symbol) != std::string_view::npos; }

class ScenarioRun {
 public:
  explicit ScenarioRun(const Arguments& arguments)
      : arguments_(arguments),
        options_{.algorithm = chosen_algorithm(arguments),

                 .want_routes = arguments.has("routes")},
        memory_(chosen_memory(arguments)),
        jobs_(chosen_jobs(arguments)),
        shard_(chosen_shard(arguments)),
        is_json_(arguments.has("json") || arguments.has("routes")),
        output_(arguments.text("o")) {}

  ExitCode run() {
    const Stopwatch stopwatch;
    std::vector<MapQueries> maps = read_scenarios(arguments_.operands(), arguments_.text("map"));
    if (const auto path = arguments_.text("compare")) replace_lengths(maps, *path);
    for (const MapQueries& map : maps) {
      require_apart(arguments_.text("o").value_or("-"), {&map.map_file, 1});
    }
    for (const MapQueries& map : maps) run_map(map);
    output_.commit();
    progress_.wipe();
    tell(formatted("{}: {} ok, {} mismatched, in {:.3f} s", counted(answered_, "query"),
                   answered_ - mismatched_, mismatched_, stopwatch.seconds()));
    if (mismatched_ > 0) tell(shortest_mismatch_);
    if (blocked_ > 0) {
      tell(formatted(
          "{}. {} an end on a blocked cell, which nearly always means swapped x and y, or the "
          "wrong map.",
          first_blocked_, blocked_ == 1 ? "1 query has" : formatted("{} queries have", blocked_)));
    }
    return mismatched_ > 0 ? ExitCode::fault_found : ExitCode::done;
  }

 private:
  void run_map(const MapQueries& map) {
    const moving_ai::Map board = read_map_of(map, memory_);
    std::vector<Claim> claims;
    std::vector<MapQuery> queries;
    for (const moving_ai::ScenarioQuery& query : map.part.queries) {
      if (next_index_++ % shard_.count != shard_.index) continue;
      claims.push_back({next_index_, query, note_blocked_end(map, board, query)});
      queries.push_back({query.start, query.goal});
    }
    const std::vector<MapRoute> answers =
        answer_many(moving_ai::terrain_of(board, memory_), queries, options_, memory_, jobs_,
                    [&](std::size_t done) {
                      progress_.show(formatted("{} of {} queries", done, queries.size()));
                    });
    progress_.wipe();
    for (std::size_t at = 0; at < claims.size(); ++at) report(claims[at], answers[at]);
  }

  bool note_blocked_end(const MapQueries& map, const moving_ai::Map& board,
                        const moving_ai::ScenarioQuery& query) {
    const bool is_start = is_wall(board[query.start]);
    const Cell end = is_start ? query.start : query.goal;
    if (!is_wall(board[end])) return false;
    if (blocked_++ == 0) {
      first_blocked_ =
          formatted("{}: the {} of query {}, x={} y={}, is the blocked cell '{}'", map.where(query),
                    is_start ? "start" : "goal", next_index_, end.col, end.row, board[end]);
    }
    return true;
  }

  void report(const Claim& claim, const MapRoute& answer) {
    const moving_ai::ScenarioQuery& query = claim.query;
    const bool is_ok = matches(query, answer);
    const std::string length = answer.cost ? octile::text_of(*answer.cost)
                               : is_json_  ? "null"
                                           : "-1";
    if (is_json_) {
      append(output_.text(),
             R"({{"index":{},"start":[{},{}],"goal":[{},{}],"length":{},"expected":{},"ok":{})",
             claim.index, query.start.row, query.start.col, query.goal.row, query.goal.col, length,
             query.length, is_ok);
      if (claim.has_blocked_end) output_.text() += R"(,"blocked_end":true)";
      if (options_.want_routes) {
        output_.text() += R"(,"route":)";
        answer.cost ? write_json_route(output_, answer.route) : output_.write("null");
      }
      output_.write("}\n");
    } else {
      append(output_.text(), "{} {} {} {}\n", claim.index, length, query.length_text,
             is_ok ? "ok" : "MISMATCH");
      output_.written();
    }

    ++answered_;
    if (is_ok) return;
    const double shortness = answer.cost ? octile::length(*answer.cost) : query.length;
    if (mismatched_++ > 0 && shortness >= shortest_) return;
    shortest_ = shortness;
    shortest_mismatch_ =
        formatted("The shortest that differs is query {}, from x={} y={} to x={} y={}: {}, not {}.",
                  claim.index, query.start.col, query.start.row, query.goal.col, query.goal.row,
                  answer.cost ? "its length is " + length : "it has no route", query.length_text);
  }

  const Arguments& arguments_;
  SearchOptions options_;
  MemoryBudget memory_;
  unsigned jobs_;
  Shard shard_;
  bool is_json_;
  Output output_;
  Progress progress_;
  std::uint64_t next_index_ = 0;
  std::int64_t answered_ = 0;
  std::int64_t mismatched_ = 0;
  std::int64_t blocked_ = 0;
  std::string first_blocked_;
  double shortest_ = 0;
  std::string shortest_mismatch_;
};

ExitCode run(const Arguments& arguments) { return ScenarioRun(arguments).run(); }

}  // namespace

Command scen_command() {
  return {"scen",
          "[FILE...]",
          "Run Moving AI scenarios and compare the lengths",
          "scen data/grid/rooms.map.scen",
          {{"map", "FILE", "the map (by its base name, beside the scenario)"},
           {"compare", "FILE",
            "check your own lengths, one a line and -1 for no route, in place of the scenario's"},
           {"json", "", "a JSON line for each query"},
           {"routes", "", "the same, with the cells of each route"},
           {"algorithm", "NAME",
            "auto, on a reduced graph; or dijkstra or astar, on the full one (auto)"},
           jobs_option,
           shard_option,
           memory_option,
           output_option},
          run};
}

}  // namespace gridproof::cli
