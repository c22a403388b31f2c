#include "problem.hpp"

#include "gridproof/output/facts.hpp"

namespace gridproof {

using namespace language;

bool have_same_cost(Solution& one, Solution& other) {
  return one.main_search()->cost() == other.main_search()->cost();
}

Problem Problem::described(std::string name, Description description) {
  return {std::move(name), [shared = std::make_shared<const Description>(std::move(description))] {
            return shared;
          }};
}

Input::Input(const Problem& problem, TextReader& reader, const SameResult& same_result)
    : reader_(reader) {
  if (!problem.read_any_form) {
    description_ = problem.describe();
    return;
  }
  const Position start = reader.position();
  OwnCase own =
      with_place(reader, start, [&] { return problem.read_any_form(reader, same_result); });
  description_ = std::move(own.description);
  only_case_ = std::move(own.instance);
  only_case_->position = start;
}

void Input::for_each_case(const SearchOptions& options,
                          const std::function<void(Solution&)>& visit) {
  const auto solve = [&](const Instance& instance) {
    Solution solution(*description_, instance, reader_.memory, Budget::unbounded, options);
    require_counts(solution, reader_);
    visit(solution);
  };
  if (!only_case_) return for_each_instance(*description_, reader_, solve);
  with_place(reader_, only_case_->position, [&] { solve(*only_case_); });
}

std::vector<Instance> Input::cases() {
  std::vector<Instance> cases;
  for_each_case({}, [&](Solution& solution) { cases.push_back(solution.evaluator().instance()); });
  return cases;
}

OutputChecker Input::checker() {
  return only_case_ ? OutputChecker(*description_, cases()) : OutputChecker(*description_, reader_);
}

}  // namespace gridproof
