#include "gridproof/judge/checker.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>

#include "gridproof/core/octile.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/judge/answers.hpp"
#include "gridproof/judge/route_check.hpp"

namespace gridproof {
namespace {

Finding fault(Verdict verdict, std::size_t case_index, std::int64_t line, std::string_view reason) {
  return {verdict, formatted("case {}, line {}: {}", case_index + 1, line, reason), case_index, 0,
          line};
}

std::vector<std::vector<Answer>> solve_all(const Problem& problem, std::span<const Case> input) {
  std::vector<std::vector<Answer>> answers;
  answers.reserve(input.size());
  for (const Case& item : input) answers.push_back(solve_case(problem, item));
  return answers;
}

std::string_view without_mark(std::string_view output) {
  return output.substr(output.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

bool lengths_match(std::string_view claimed, std::string_view exact) {
  const auto length = parse_number<double>(claimed);
  return length && octile::matches(*length, parse_number<double>(exact).value_or(0));
}

std::string_view take_word(std::string_view& text) {
  const auto* const first = std::ranges::find_if_not(text, is_space);
  const std::string_view word(first, std::find_if(first, text.end(), is_space));
  text = {word.end(), text.end()};
  return word;
}

std::string line_text(std::string_view line) {
  return line.empty() ? "a blank line" : excerpt(line);
}

Route cells_of(const std::vector<ClaimedCell>& claim) {
  Route route;
  route.reserve(claim.size());
  for (const ClaimedCell& step : claim) route.push_back(step.cell);
  return route;
}

}  // namespace

Checker::Checker(const Problem& problem, std::span<const Case> input)
    : Checker(problem, input, solve_all(problem, input)) {}

Checker::Checker(const Problem& problem, std::span<const Case> input,
                 std::vector<std::vector<Answer>> answers)
    : problem_(problem), input_(input), answers_(std::move(answers)), case_starts_{0} {
  for (std::size_t index = 0; index < input.size(); ++index) {
    problem.write_answers(expected_,
                          {static_cast<std::int64_t>(index) + 1, input[index], answers_[index]});
    case_starts_.push_back(expected_.size());
  }
}

std::size_t Checker::output_limit() const { return (std::size_t{16} << 20) + 4 * expected_.size(); }

std::string_view Checker::expected_of(std::size_t case_index) const {
  return std::string_view(expected_).substr(
      case_starts_[case_index], case_starts_[case_index + 1] - case_starts_[case_index]);
}

Finding Checker::check(std::string_view output, Conventions conventions) const {
  if (output == expected_) return {};
  if (conventions.ignores_case) return check(in_right_case(output), {conventions.compare});
  output = without_mark(output);
  const bool is_cut_off = output.size() > output_limit();

  // First the values, whatever their layout. A case's right text follows the solver's own route.
  std::vector<std::string> right_texts;
  Tokens tokens(output);
  for (std::size_t index = 0; index < input_.size(); ++index) {
    std::string& right_text = right_texts.emplace_back(expected_of(index));
    if (auto finding = judge_route(index, tokens, right_text)) return *finding;
    if (auto finding = compare_tokens(index, right_text, tokens)) return *finding;
  }
  const std::size_t last_case = std::max<std::size_t>(input_.size(), 1) - 1;
  if (!tokens.peek().empty() || is_cut_off) {
    return fault(Verdict::wrong_answer, last_case, tokens.line_number(),
                 "expected the end of the output, found " +
                     (is_cut_off ? "megabytes more" : excerpt(tokens.line())));
  }

  return conventions.compare == Compare::exact ? compare_lines(right_texts, output)
                                               : compare_words(right_texts, output);
}

/// Each word as the right output spells it. Any other can only be a route, which is in capitals.
std::string Checker::in_right_case(std::string_view output) const {
  const auto capitals = [](std::string_view word) {
    return boost::to_upper_copy(std::string(word), std::locale::classic());
  };
  std::map<std::string, std::string_view> spellings;
  for (Tokens right(expected_); !right.peek().empty(); right.next()) {
    if (is_letter(right.peek().front())) spellings.emplace(capitals(right.peek()), right.peek());
  }
  std::string text(output);
  for (Tokens tokens(output); !tokens.peek().empty(); tokens.next()) {
    const std::string word = capitals(tokens.peek());
    const auto known = spellings.find(word);
    text.replace(static_cast<std::size_t>(tokens.peek().data() - output.data()), word.size(),
                 known != spellings.end() ? known->second : word);
  }
  return text;
}

bool Checker::matches(std::size_t case_index, std::string_view found,
                      std::string_view right) const {
  return found == right ||
         (problem_.rules_of(input_[case_index]).octile && lengths_match(found, right));
}

Finding Checker::compare_words(std::span<const std::string> right_texts,
                               std::string_view output) const {
  std::string_view rest = output;
  for (std::size_t index = 0; index < input_.size(); ++index) {
    std::string_view right_text = right_texts[index];
    for (auto right = take_word(right_text); !right.empty(); right = take_word(right_text)) {
      const std::string_view found = take_word(rest);
      if (matches(index, found, right)) continue;
      return fault(Verdict::wrong_answer, index, 1 + std::count(output.data(), found.data(), '\n'),
                   formatted("expected the word {}, found {}", excerpt(right), excerpt(found)));
    }
  }
  return {};
}

Finding Checker::compare_lines(std::span<const std::string> right_texts,
                               std::string_view output) const {
  std::int64_t line = 1;
  for (std::size_t index = 0; index < input_.size(); ++index) {
    for (std::string_view rest = right_texts[index]; !rest.empty(); ++line) {
      const std::string_view right = take_line(rest);
      const std::string_view found = trim_right(take_line(output));
      if (matches(index, found, right)) continue;
      return fault(Verdict::presentation_error, index, line,
                   formatted("right values in the wrong layout: expected {}, found {}",
                             line_text(right), line_text(found)));
    }
  }
  return {};
}

std::optional<Finding> Checker::judge_route(std::size_t case_index, const Tokens& output,
                                            std::string& right_text) const {
  if (!problem_.read_route) return std::nullopt;
  const Case& item = input_[case_index];
  const std::vector<ClaimedCell> claim = problem_.read_route(output, item);
  if (claim.empty()) return std::nullopt;

  const Answer& best = answers_[case_index].front();
  Answer claimed{best.cost, cells_of(claim)};
  if (claimed.route == best.route) return std::nullopt;
  const RouteReport report = check_route(problem_.puzzle(item, 0), claimed.route);
  if (report.fault) {
    return fault(Verdict::wrong_answer, case_index,
                 claim[std::min(report.fault->index, claim.size() - 1)].line, report.fault->reason);
  }
  if (!best.cost || report.cost < *best.cost) {
    throw ReferenceBeaten(
        formatted("case {}: the output has a legal route of cost {}, which the reference missed",
                  case_index + 1, report.cost));
  }
  if (report.cost > *best.cost) {
    return fault(Verdict::wrong_answer, case_index, output.line_number(),
                 formatted("the route costs {}, but the best costs {}", report.cost, *best.cost));
  }
  right_text.clear();
  problem_.write_answers(right_text,
                         {static_cast<std::int64_t>(case_index) + 1, item, {&claimed, 1}});
  return std::nullopt;
}

std::optional<Finding> Checker::compare_tokens(std::size_t case_index, std::string_view right_text,
                                               Tokens& output) const {
  const Case& item = input_[case_index];
  Tokens matched = output;
  std::int64_t matched_line = 0;
  for (Tokens right(right_text); !right.peek().empty(); right.next(), output.next()) {
    if (matches(case_index, output.peek(), right.peek())) {
      matched = output;
      matched_line = right.line_number();
      continue;
    }
    // A line that stops short is at fault itself, not the one after it.
    const Tokens& culprit = matched_line == right.line_number() ? matched : output;
    Finding finding = fault(
        Verdict::wrong_answer, case_index, culprit.line_number(),
        formatted("expected {}, found {}", excerpt(right.line()),
                  culprit.peek().empty() ? "the end of the output" : excerpt(culprit.line())));
    // A case with several queries ends with a line for each.
    const auto lines = std::count(right_text.begin(),
                                  right_text.begin() + right_text.find_last_not_of('\n'), '\n') +
                       1;
    finding.query_index = static_cast<std::size_t>(
        std::max<std::int64_t>(std::ssize(item.queries) - 1 - (lines - right.line_number()), 0));
    return finding;
  }
  return std::nullopt;
}

Route Checker::claimed_route(std::string_view output, std::size_t case_index) const {
  if (!problem_.read_route) return {};
  // Earlier cases may be wrong too, so go by the token that ends each of them.
  Tokens tokens(without_mark(output));
  for (std::size_t index = 0; index < case_index; ++index) {
    std::string_view last;
    for (Tokens right(expected_of(index)); !right.peek().empty();) last = right.next();
    while (!tokens.peek().empty() && tokens.next() != last) {
    }
  }
  return cells_of(problem_.read_route(tokens, input_[case_index]));
}

}  // namespace gridproof
