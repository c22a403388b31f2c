#include "gridproof/output/output_checker.hpp"

#include <map>

#include "gridproof/core/octile.hpp"
#include "gridproof/output/facts.hpp"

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

bool lengths_match(std::string_view claimed, std::string_view exact) {
  const auto length = parse_number<double>(claimed);
  return length && octile::matches(*length, parse_number<double>(exact).value_or(0));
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
  return comparison.expect(case_index, std::move(claimed.right_text),
                           solution.evaluator().notation().is_octile ? lengths_match : nullptr);
}

}  // namespace

OutputChecker::OutputChecker(const Description& description, TextReader& input, Scrutiny scrutiny)
    : description_(description), memory_(input.memory), knows_answer_(scrutiny.solves) {
  for_each_instance(description, input, [&](Instance& instance) {
    only_solution_.reset();
    auto solution =
        std::make_unique<Solution>(description, instances_.emplace_back(instance), memory_,
                                   scrutiny.most_steps.value_or(Budget::unbounded));
    require_counts(*solution, input);
    solve(*solution, scrutiny);
    if (instances_.size() == 1) only_solution_ = std::move(solution);
  });
}

OutputChecker::OutputChecker(const Description& description, std::vector<Instance> input,
                             Scrutiny scrutiny)
    : description_(description), instances_(std::move(input)), knows_answer_(scrutiny.solves) {
  for (const Instance& instance : instances_) {
    Solution solution(description, instance, memory_,
                      scrutiny.most_steps.value_or(Budget::unbounded));
    solve(solution, scrutiny);
  }
}

void OutputChecker::solve(Solution& solution, const Scrutiny& scrutiny) {
  knows_answer_ = knows_answer_ && steps_ <= scrutiny.most_steps.value_or(Budget::unbounded);
  try {
    if (knows_answer_) expected_ += print_case(solution);
  } catch (const LimitError&) {
    if (!scrutiny.most_steps) throw;
    knows_answer_ = false;
  }
  ends_.push_back(expected_.size());
  steps_ += solution.evaluator().budget().spent();
  plain_states_ = std::max(plain_states_, solution.plain_states());
}

Finding OutputChecker::check(std::string_view output, Conventions conventions) const {
  if (output == expected_ || (instances_.size() > 1 && is_right_to_the_byte(output))) return {};
  Comparison comparison(output, expected_, conventions);
  for (const Instance& instance : instances_) {
    std::optional<Solution> fresh;
    Solution& solution =
        only_solution_ ? *only_solution_ : fresh.emplace(description_, instance, memory_);
    solution.evaluator().budget().renew();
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

bool OutputChecker::is_right_to_the_byte(std::string_view output) const {
  const auto take = [&](std::string_view text) {
    const bool is_there = output.starts_with(text);
    if (is_there) output.remove_prefix(text.size());
    return is_there;
  };
  for (std::size_t index = 0; index < instances_.size(); ++index) {
    if (take(expected_of(index))) continue;
    if (!description_.searches.front().is_route_printed) return false;
    Solution solution(description_, instances_[index], memory_);
    for (const Segment& segment : segments_of(description_, instances_[index])) {
      if (segment.query) solution.enter_query(*segment.query);
      const ClaimedRoute claimed = read_route(solution, segment, print_segment(solution, segment),
                                              Comparison(output, expected_, {}));
      if (!claimed.fault.empty() || !take(claimed.right_text)) return false;
    }
  }
  return output.empty();
}

void OutputChecker::confirm(std::size_t case_index) const {
  if (case_index >= instances_.size() || !knows_answer_) return;
  constexpr std::uint64_t most_steps = 20'000'000;
  const Instance& instance = instances_[case_index];
  std::string defined;
  try {
    Solution solution(description_, instance, memory_, most_steps, {.graph = GraphKind::reference});
    defined = print_case(solution);
  } catch (const LimitError&) {
    return;
  }
  if (defined == expected_of(case_index)) return;
  Solution solution(description_, instance, memory_);
  if (print_case(solution) != expected_of(case_index)) {
    throw std::logic_error("a kernel gives another answer the second time");
  }
  Comparison comparison(defined, expected_, {});
  for (const Segment& segment : segments_of(description_, instance)) {
    if (const auto finding = check_segment(solution, segment, comparison)) {
      throw std::logic_error(formatted(
          "the explicit graph gives another answer than the kernel: {}", finding->message));
    }
  }
}

std::string_view OutputChecker::expected_of(std::size_t case_index) const {
  const std::size_t begin = case_index == 0 ? 0 : ends_[case_index - 1];
  return std::string_view(expected_).substr(begin, ends_[case_index] - begin);
}

ClaimedRoute OutputChecker::claimed_route(std::string_view output, std::size_t case_index,
                                          std::size_t query_index) const {
  // What comes before may be wrong too, so go by the token that ends each part of it.
  Tokens tokens(output = without_byte_order_mark(output));
  const auto skip = [&](std::string_view text) {
    std::string_view last;
    for (Tokens right(text); !right.peek().empty();) last = right.next();
    while (!last.empty() && !tokens.peek().empty() && tokens.next() != last) {
    }
  };
  for (std::size_t index = 0; index < case_index; ++index) skip(expected_of(index));
  Solution solution(description_, instances_[case_index], memory_);
  for (const Segment& segment : segments_of(description_, instances_[case_index])) {
    if (segment.query) solution.enter_query(*segment.query);
    Printed printed = print_segment(solution, segment);
    if (printed.listing && segment.query.value_or(query_index) == query_index) {
      const Comparison rest(
          output.substr(static_cast<std::size_t>(tokens.peek().data() - output.data())), expected_,
          {});
      return read_route(solution, segment, std::move(printed), rest);
    }
    skip(printed.text);
  }
  return {};
}

}  // namespace gridproof::language
