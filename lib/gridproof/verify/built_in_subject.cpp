#include "gridproof/verify/built_in_subject.hpp"

#include <algorithm>
#include <memory>

#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/judge/checker.hpp"

namespace gridproof {
namespace {

/// About how many states a hand-written search has for each cell.
double states_per_cell(const Problem& problem) {
  const Ruleset& rules = problem.rules;
  const auto keys = rules.keys ? std::ranges::count_if(problem.alphabet->extras, is_upper) : 0;
  return static_cast<double>((rules.turn_cost > 0 ? rules.moves.size() : 1) << keys) *
         (rules.breaks + 1);
}

}  // namespace

Workload BuiltInSubject::workload() const {
  return {problem.limits.cases.most, problem.alphabet->wall == 0 ? 0 : most_cells(problem.limits)};
}

bool BuiltInSubject::is_at_limit(const Case& item) const {
  return item.board.rows_per_floor() == problem.limits.rows.most ||
         item.board.cols() == problem.limits.cols.most;
}

std::string BuiltInSubject::text_of(std::span<const Case> input) const {
  return write_input(problem, input);
}

std::optional<Task> BuiltInSubject::task_for(std::span<const Case> input, bool needs_answer) const {
  std::int64_t work = 0;
  for (const Case& item : input) work += work_of(item);
  Task task{.text = text_of(input),
            .states = static_cast<double>(std::min(work, most_cells(problem.limits))) *
                      states_per_cell(problem)};
  if (needs_answer) {
    const auto checker = std::make_shared<const Checker>(problem, input);
    task.expected = checker->expected();
    task.check = [checker](std::string_view output) { return checker->check(output); };
  }
  return task;
}

}  // namespace gridproof
