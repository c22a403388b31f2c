#include "cli/failure_pictures.hpp"

#include <algorithm>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/judge/checker.hpp"
#include "gridproof/render/render.hpp"

namespace gridproof::cli {
namespace {

/// The query that a failure's pictures show, with the solver's route.
struct Culprit {
  Puzzle puzzle;
  SceneOptions options;
};

Culprit culprit_of(const Problem& problem, const Trial<Case>& failure) {
  // Only a wrong output says which case was at fault; after shrinking it is otherwise the last.
  const bool is_known = failure.run.succeeded();
  const std::size_t case_index = is_known ? failure.finding.case_index : failure.input.size() - 1;
  const Case& item = failure.input[case_index];
  const std::size_t query = is_known ? failure.finding.query_index : item.queries.size() - 1;
  SceneOptions options{
      .title = "The right route",
      .claimed = Checker(problem, failure.input).claimed_route(failure.run.output, case_index)};
  if (failure.input.size() > 1) append(options.title, " of case {}", case_index + 1);
  if (item.queries.size() > 1) append(options.title, ", query {}", query + 1);
  return {problem.puzzle(item, query), std::move(options)};
}

}  // namespace

std::string picture_text(const Problem& problem, const Trial<Case>& failure, bool color) {
  constexpr int longest_side = 40;
  const Culprit culprit = culprit_of(problem, failure);
  std::string text;
  if (!problem.counts() &&
      std::max(culprit.puzzle.board.rows(), culprit.puzzle.board.cols()) <= longest_side) {
    write_text(culprit.puzzle, culprit.options, {.color = color},
               [&](std::string_view piece) { text += piece; });
  }
  return text;
}

void save_pictures(const Problem& problem, const Trial<Case>& failure, ResultFolder& folder) {
  Culprit culprit = culprit_of(problem, failure);
  std::string text;
  const Sink sink = [&](std::string_view piece) { text += piece; };
  write_svg(culprit.puzzle, culprit.options, false, sink);
  folder.write("board.svg", std::exchange(text, ""));
  try {
    write_dot(culprit.puzzle, culprit.options, sink);
  } catch (const LimitError&) {
    culprit.options.around = culprit.puzzle.query.goals.front();
    culprit.options.show = Show::route;
    culprit.options.radius = 20;
    write_dot(culprit.puzzle, culprit.options, sink);
  }
  folder.write("graph.dot", text);
}

}  // namespace gridproof::cli
