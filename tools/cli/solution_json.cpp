#include "cli/solution_json.hpp"

#include <algorithm>

#include "cli/route_text.hpp"
#include "gridproof/output/printer.hpp"

namespace gridproof::cli {
namespace {

using language::Description, language::Evaluator, language::Expression, language::FoundRoute,
    language::Frame, language::OutputStatement, language::Solution;

void write_results(Output& output, Solution& solution,
                   std::span<const OutputStatement> statements) {
  Evaluator& evaluator = solution.evaluator();
  const language::Search& rules = evaluator.description().searches.front();
  Frame frame = evaluator.top_frame();
  if (const Expression* const count = printed_count(statements)) {
    output.text() += R"(,"count":")";
    append_text(output.text(), evaluator.evaluate(*count, frame), {});
    output.text() += '"';
  }
  if (rules.goals.empty() || rules.starts.empty()) return;
  const auto results = solution.main_search();
  const std::optional<FoundRoute>& best = *evaluator.at(rules.at, [&] { return &results->best(); });
  output.text() += R"(,"cost":)";
  best && !is_infinite(best->cost) ? append_text(output.text(), best->cost, evaluator.notation())
                                   : output.write("null");
  output.text() += R"(,"route":)";
  best ? write_json_route(output, cells_of(*best, evaluator.instance())) : output.write("null");
  if (rules.within) {
    append(output.text(), R"(,"within_limit":{})",
           best && evaluator.evaluate(*rules.within, frame).is_true());
  }
}

}  // namespace

void write_json(Output& output, Solution& solution) {
  const Description& description = solution.evaluator().description();
  const language::Instance& instance = solution.evaluator().instance();
  const auto by_query = std::ranges::find(description.output, OutputStatement::Kind::for_each_query,
                                          &OutputStatement::kind);
  const bool has_queries = by_query != description.output.end();
  for (std::size_t query = 0; query < (has_queries ? instance.queries.size() : 1); ++query) {
    if (has_queries) solution.enter_query(query);
    const std::span<const OutputStatement> statements =
        has_queries ? by_query->body : description.output;
    const std::string text = print_segment(solution, {statements}).text;
    append(output.text(), R"({{"case":{},"query":{})", instance.number, query + 1);
    if (has_queries || description.searches.front().span != language::Span::one_query) {
      write_results(output, solution, statements);
    }
    output.text() += R"(,"output":)";
    language::append_json(output.text(), text, {});
    output.write("}\n");
  }
}

}  // namespace gridproof::cli
