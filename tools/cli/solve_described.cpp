#include "cli/solve_described.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "cli/route_text.hpp"
#include "cli/shared_options.hpp"
#include "gridproof/output/facts.hpp"
#include "gridproof/output/printer.hpp"

namespace gridproof::cli {
namespace {

using namespace language;

/// The one value that the output prints, if that is `ways` or its remainder.
const Expression* printed_count(std::span<const OutputStatement> statements) {
  if (statements.size() != 1 || statements[0].values.size() != 1 || !statements[0].body.empty()) {
    return nullptr;
  }
  const Expression& value = statements[0].values[0];
  const bool is_remainder = value.op == Op::builtin && value.builtin->builtin == Builtin::remainder;
  const Expression& count = is_remainder ? value.operands[0] : value;
  return count.op == Op::result && count.result->result == Result::ways ? &value : nullptr;
}

/// As elsewhere in JSON, the floors are stacked.
Route cells_of(const FoundRoute& route, const Instance& instance) {
  const auto cell = [&](Point point) {
    return Cell{point.floor * instance.rows + point.row, point.col};
  };
  Route cells{cell(route.start)};
  for (const RouteStep& step : route.steps) cells.push_back(cell(step.there));
  return cells;
}

void write_results(Output& output, Solution& solution,
                   std::span<const OutputStatement> statements) {
  Evaluator& evaluator = solution.evaluator();
  const Search& rules = evaluator.description().searches.front();
  Frame frame = evaluator.top_frame();
  if (const Expression* const count = printed_count(statements)) {
    output.text() += R"(,"count":")";
    append_text(output.text(), evaluator.evaluate(*count, frame), {});
    output.text() += '"';
  }
  if (rules.goals.empty() || rules.starts.empty()) return;
  const std::shared_ptr<SearchResults> results = solution.main_search();
  const std::optional<FoundRoute>& best = *evaluator.at(rules.at, [&] { return &results->best(); });
  append(output.text(), R"(,"cost":{},"route":)",
         best && std::abs(best->cost) != infinity ? std::to_string(best->cost) : "null");
  best ? write_json_route(output, cells_of(*best, evaluator.instance())) : output.write("null");
  if (rules.within) {
    append(output.text(), R"(,"within_limit":{})",
           best && evaluator.evaluate(*rules.within, frame).is_true());
  }
}

/// A line for each query, or for the case if its output does not go by queries.
void write_json(Output& output, Solution& solution) {
  const Description& description = solution.evaluator().description();
  const Instance& instance = solution.evaluator().instance();
  const auto by_query = std::ranges::find(description.output, OutputStatement::Kind::for_each_query,
                                          &OutputStatement::kind);
  const bool has_queries = by_query != description.output.end();
  for (std::size_t query = 0; query < (has_queries ? instance.queries.size() : 1); ++query) {
    if (has_queries) solution.enter_query(query);
    const std::span<const OutputStatement> statements =
        has_queries ? by_query->body : description.output;
    const std::string text = print_segment(solution, {statements}).text;
    append(output.text(), R"({{"case":{},"query":{})", instance.number, query + 1);
    if (has_queries || description.searches.front().span != Span::one_query) {
      write_results(output, solution, statements);
    }
    output.text() += R"(,"output":)";
    append_json(output.text(), text, {});
    output.write("}\n");
  }
}

}  // namespace

ExitCode solve_described(const Arguments& arguments, const Description& description) {
  if (arguments.has("stats") || arguments.text("graph") == "lazy" ||
      chosen_algorithm(arguments) != Algorithm::automatic) {
    throw Refusal(
        "a description is solved on its explicit graph, so --stats, --algorithm and --graph lazy "
        "need a problem from 'gridproof list'");
  }
  InputFile input(arguments.file(1), chosen_memory(arguments));
  Output output(arguments.text("o"));
  for_each_instance(description, input, [&](const Instance& instance) {
    Solution solution(description, instance, input.memory);
    require_counts(solution, input);
    arguments.has("json") ? write_json(output, solution) : output.write(print_case(solution));
  });
  output.commit();
  return ExitCode::done;
}

}  // namespace gridproof::cli
