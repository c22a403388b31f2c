#include "gridproof/verify/subject.hpp"

#include <algorithm>
#include <memory>

#include "gridproof/output/facts.hpp"
#include "gridproof/output/output_checker.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/verify/swapped_axes.hpp"

namespace gridproof {
namespace {

bool leaves_choice(const std::vector<language::OutputStatement>& statements) {
  return std::ranges::any_of(statements, [](const language::OutputStatement& statement) {
    return statement.kind == language::OutputStatement::Kind::for_route ||
           statement.is_in_any_order || leaves_choice(statement.body) ||
           leaves_choice(statement.otherwise);
  });
}

}  // namespace

Workload Subject::workload() const {
  const Shape largest = source.largest_shape();
  const double cells = std::min(1e9, 1.0 * largest.rows * largest.cols * largest.floors);
  const language::Search& rules = description.searches.front();
  // One plain search takes a moment on a modest board, but states and more searches multiply it.
  constexpr double modest_cells = 100'000;
  const bool is_slow = cells > modest_cells || rules.forbids_revisits || !rules.states.empty() ||
                       description.searches.size() > 1;
  return {source.case_counts().most,
          description.layers.front().domain ? static_cast<std::int64_t>(cells) : 0, is_slow};
}

bool Subject::has_choices() const { return leaves_choice(description.output); }

std::string Subject::text_of(std::span<const Instance> input) const {
  return language::write_input(description, input);
}

std::optional<Task> Subject::task_for(std::span<const Instance> input, bool needs_answer) const {
  std::vector<Instance> cases(input.begin(), input.end());
  if (!source.enter_all(cases)) return std::nullopt;
  Task task{text_of(cases)};
  std::shared_ptr<const language::OutputChecker> checker;
  try {
    checker = std::make_shared<const language::OutputChecker>(
        description, std::move(cases), language::Scrutiny{needs_answer, most_steps_});
  } catch (const language::DescriptionError& error) {
    throw language::DescriptionError(language::failure_on_valid_input(error, task.text));
  }
  task.states = std::max(checker->plain_states(), static_cast<double>(task.text.size()));
  for (const Instance& instance : input) {
    task.states = std::max(task.states, instance.cell_count());
  }
  if (checker->knows_answer()) {
    task.expected = checker->expected();
    task.check = [checker, this](std::string_view output) {
      return checker->check(output, {description.judge.compare});
    };
  }
  return task;
}

bool Subject::reads_back(std::span<const Instance> input, std::string_view text) const {
  TextReader reader("the generated input", language::as_read(description, text));
  try {
    return language::count_valid_cases(description, reader) == std::ssize(input);
  } catch (const InputError&) {
    return false;
  }
}

void Subject::confirm(std::vector<Instance> input, std::size_t case_index) const {
  if (!source.enter_all(input)) return;
  language::OutputChecker(description, std::move(input), {true, most_steps_}).confirm(case_index);
}

std::vector<Task> Subject::swapped_tasks(const Instance& item) const {
  const std::optional<Task> task = task_for({&item, 1}, true);
  if (!task || !task->check) return {};
  return language::with_swapped_axes(description, item, *task, has_choices());
}

}  // namespace gridproof
