#include "gridproof/verify/described_subject.hpp"

#include <algorithm>
#include <memory>

#include "gridproof/output/output_checker.hpp"
#include "gridproof/output/write_input.hpp"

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

Workload DescribedSubject::workload() const {
  const Shape largest = source.largest_shape();
  const double cells = std::min(1e9, 1.0 * largest.rows * largest.cols * largest.floors);
  return {source.case_counts().most,
          description.layers.front().domain ? static_cast<std::int64_t>(cells) : 0, true};
}

bool DescribedSubject::has_choices() const { return leaves_choice(description.output); }

std::string DescribedSubject::text_of(std::span<const language::Instance> input) const {
  return language::write_input(description, input);
}

std::optional<Task> DescribedSubject::task_for(std::span<const language::Instance> input,
                                               bool needs_answer) const {
  Task task{text_of(input)};
  TextReader reader("the generated input", task.text);
  std::shared_ptr<const language::OutputChecker> checker;
  try {
    checker = std::make_shared<const language::OutputChecker>(
        description, reader, language::Scrutiny{true, needs_answer, most_steps_});
  } catch (const language::DescriptionError& error) {
    constexpr std::size_t longest = 2000;
    throw language::DescriptionError(
        formatted("{}\nThe input keeps all the facts, so a promise may be missing:\n{}",
                  error.what(), trim_right(task.text.substr(0, longest))));
  } catch (const InputError&) {
    return std::nullopt;
  }
  // A state takes ten steps of the rules or more.
  task.states =
      std::max(static_cast<double>(checker->steps()) / 10, static_cast<double>(task.text.size()));
  if (checker->knows_answer()) {
    task.expected = checker->expected();
    task.check = [checker, this](std::string_view output) {
      return checker->check(output, {description.judge.compare});
    };
  }
  return task;
}

}  // namespace gridproof
