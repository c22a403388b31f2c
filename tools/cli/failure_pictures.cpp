#include "cli/failure_pictures.hpp"

#include <algorithm>

#include "cli/picture_request.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/output/output_checker.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/render/render.hpp"

namespace gridproof::cli {
namespace {

/// Shows `draw` the query at fault, with the solver's route. Rules that cannot be drawn, or not
/// quickly, get no picture.
void draw_culprit(const language::Description& description, const Trial& failure,
                  const std::function<void(Puzzle&, SceneOptions)>& draw) try {
  constexpr std::uint64_t most_steps = 50'000'000;
  if (description.searches.front().starts.empty() || failure.is_unchecked) return;
  // Only a wrong output says which case was at fault; after shrinking it is otherwise the last.
  const bool is_known = failure.run.succeeded();
  const std::size_t case_index = is_known ? failure.finding.case_index : failure.input.size() - 1;
  TextReader reader("the input", language::as_read(description, failure.text));
  const language::OutputChecker checker(description, reader);
  const language::Instance& instance = checker.cases()[case_index];
  const std::size_t queries = instance.queries.size();
  if (queries == 0 && description.searches.front().span == language::Span::one_query) return;
  const std::size_t query = is_known || queries == 0 ? failure.finding.query_index : queries - 1;

  SceneOptions options{
      .title = "The right route",
      .claim = claim_of(checker.claimed_route(failure.run.output, case_index, query), instance)};
  if (failure.input.size() > 1) append(options.title, " of case {}", case_index + 1);
  if (queries > 1) append(options.title, ", query {}", query + 1);
  language::Solution solution(description, instance, {}, most_steps);
  if (queries > 0) solution.enter_query(query);
  solution.main_search()->on_puzzle([&](Puzzle& puzzle) { draw(puzzle, options); });
} catch (const Refusal&) {
  return;
}

}  // namespace

std::string picture_text(const language::Description& description, const Trial& failure,
                         bool color) {
  constexpr int longest_side = 40;
  std::string text;
  if (description.searches.front().goals.empty() || printed_count(description.output) != nullptr) {
    return text;
  }
  draw_culprit(description, failure, [&](Puzzle& puzzle, const SceneOptions& options) {
    const Size size = puzzle.properties().extent.size;
    if (std::max(size.rows, size.cols) > longest_side) return;
    write_text(puzzle, options, {.color = color}, [&](std::string_view piece) { text += piece; });
  });
  return text;
}

void save_pictures(const language::Description& description, const Trial& failure,
                   ResultFolder& folder) {
  std::string board;
  std::string graph;
  draw_culprit(description, failure, [&](Puzzle& puzzle, SceneOptions options) {
    write_svg(puzzle, options, false, [&](std::string_view text) { board = text; });
    const Sink sink = [&](std::string_view text) { graph = text; };
    try {
      write_dot(puzzle, options, sink);
    } catch (const LimitError&) {
      const std::vector<Cell>* const goals = puzzle.goal_cells();
      options.around = goals != nullptr && !goals->empty() ? goals->front() : Cell{};
      options.show = Show::route;
      options.radius = 20;
      write_dot(puzzle, options, sink);
    }
  });
  if (!board.empty()) folder.write("board.svg", board);
  if (!graph.empty()) folder.write("graph.dot", graph);
}

}  // namespace gridproof::cli
