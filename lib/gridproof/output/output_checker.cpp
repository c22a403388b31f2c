#include "gridproof/output/output_checker.hpp"

#include <map>

#include "gridproof/output/facts.hpp"
#include "gridproof/output/route_reader.hpp"

namespace gridproof::language {
namespace {

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

/// The items of the JSON list that `output` starts with, each without its white space.
std::vector<std::string> items_of(Tokens output) {
  std::vector<std::string> items;
  if (!output.take("[")) return items;
  bool is_in_string = false;
  for (int depth = 0;
       !output.peek().empty() && (depth > 0 || is_in_string || output.peek() != "]");) {
    const std::string_view token = output.next();
    is_in_string = is_in_string != (token == "\"");
    if (items.empty()) items.emplace_back();
    if (token == "," && depth == 0 && !is_in_string) {
      items.emplace_back();
      continue;
    }
    if (!is_in_string) depth += static_cast<int>(token == "[") - static_cast<int>(token == "]");
    items.back() += token;
  }
  return items;
}

/// The right items: first those that the solver has, in its order, and then those that it lacks.
std::string in_solvers_order(std::vector<std::string> right, const Tokens& output) {
  std::multimap<std::string, std::string> left;
  for (std::string& item : right) left.emplace(without_spaces(item), std::move(item));
  std::string text = "[";
  const auto move_over = [&](auto entry) {
    text.append(text.size() > 1 ? "," : "").append(entry->second);
    left.erase(entry);
  };
  for (const std::string& item : items_of(output)) {
    if (const auto entry = left.find(item); entry != left.end()) move_over(entry);
  }
  while (!left.empty()) move_over(left.begin());
  return text + "]\n";
}

std::optional<Finding> check_segment(Solution& solution, const Segment& segment,
                                     Comparison& comparison) {
  const auto case_index = static_cast<std::size_t>(solution.evaluator().instance().number - 1);
  if (segment.query) solution.enter_query(*segment.query);
  Printed printed = print_segment(solution, segment);
  if (printed.unordered) {
    return comparison.expect(case_index,
                             in_solvers_order(std::move(*printed.unordered), comparison.rest()));
  }
  ClaimedRoute claimed = read_route(solution, segment, std::move(printed), comparison);
  if (!claimed.fault.empty()) {
    return make_finding(Verdict::wrong_answer, case_index, claimed.line, claimed.fault);
  }
  return comparison.expect(case_index, std::move(claimed.right_text));
}

}  // namespace

OutputChecker::OutputChecker(const Description& description, TextReader& input, Scrutiny scrutiny)
    : description_(description), memory_(input.memory), knows_answer_(scrutiny.solves) {
  const std::uint64_t most_steps = scrutiny.most_steps.value_or(Budget::unbounded);
  std::uint64_t spent = 0;
  for_each_instance(description, input, [&](Instance& instance) {
    Solution solution(description, instance, memory_, most_steps);
    scrutiny.validates ? require_facts(solution, input) : require_counts(solution, input);
    knows_answer_ = knows_answer_ && spent <= most_steps;
    try {
      if (knows_answer_) expected_ += print_case(solution);
    } catch (const LimitError&) {
      if (!scrutiny.most_steps) throw;
      knows_answer_ = false;
    }
    spent += solution.evaluator().budget().spent();
    steps_ = std::max(steps_, solution.evaluator().budget().spent());
    instances_.push_back(instance);
  });
}

Finding OutputChecker::check(std::string_view output, Conventions conventions) const {
  if (output == expected_) return {};
  Comparison comparison(output, expected_, conventions);
  for (const Instance& instance : instances_) {
    Solution solution(description_, instance, memory_);
    for (const Segment& segment : segments_of(description_, instance)) {
      if (auto finding = check_segment(solution, segment, comparison)) {
        finding->query_index = segment.query.value_or(0);
        return *finding;
      }
    }
  }
  // In JSON, white space never counts.
  return description_.call ? comparison.expect_end().value_or(Finding{}) : comparison.finish();
}

}  // namespace gridproof::language
