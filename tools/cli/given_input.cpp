#include "cli/given_input.hpp"

#include "cli/shared_options.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/judge/promises.hpp"

namespace gridproof::cli {
namespace {

/// Whether `gen` could have written the board. `grid` reads many more.
bool is_as_written(const Problem& problem, const Case& item) {
  const Board& board = item.board;
  for (int row = 0; row < board.rows() && !board.is_uniform(); ++row) {
    if (!problem.alphabet.spells(board.row(row))) return false;
  }
  return !item.own_rules;
}

}  // namespace

Input given_input(const BuiltInSubject& subject, const std::optional<std::string>& path) {
  if (!path) return {};
  const Problem& problem = subject.problem;
  InputFile reader(*path, {});
  Input input;
  for_each_case(problem, reader, [&](std::int64_t number, Case& item, Position start) {
    auto breach = broken_promise(problem, item);
    if (number > problem.limits.cases.most) breach = "expected no more cases, found another";
    if (!is_as_written(problem, item)) {
      breach = "expected a board of the symbols that 'gen' writes, found others";
    }
    if (breach) {
      throw InputError(
          formatted("{}: {}; a solver need not handle that", reader.where(start), *breach));
    }
    if (!item.queries.empty()) input.push_back(std::move(item));
  });
  return input;
}

std::vector<language::Instance> given_input(const DescribedSubject& subject,
                                            const std::optional<std::string>& path) {
  if (!path) return {};
  InputFile reader(*path, {});
  std::vector<language::Instance> input;
  language::for_each_instance(subject.description, reader, [&](const language::Instance& instance) {
    language::Solution solution(subject.description, instance, reader.memory);
    language::require_facts(solution, reader);
    input.push_back(instance);
  });
  return input;
}

}  // namespace gridproof::cli
