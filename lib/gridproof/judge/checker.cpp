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

std::vector<std::vector<Answer>> solve_all(const Problem& problem, std::span<const Case> input) {
  std::vector<std::vector<Answer>> answers;
  answers.reserve(input.size());
  for (const Case& item : input) answers.push_back(solve_case(problem, item));
  return answers;
}

bool lengths_match(std::string_view claimed, std::string_view exact) {
  const auto length = parse_number<double>(claimed);
  return length && octile::matches(*length, parse_number<double>(exact).value_or(0));
}

/// A case with several queries ends with a line for each.
std::size_t query_on_line(const Case& item, std::string_view right_text, std::int64_t line) {
  const auto lines =
      1 + std::ranges::count(right_text.substr(0, right_text.find_last_not_of('\n')), '\n');
  return static_cast<std::size_t>(
      std::max<std::int64_t>(std::ssize(item.queries) - 1 - (lines - line), 0));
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

std::size_t Checker::output_limit() const { return gridproof::output_limit(expected_); }

std::string_view Checker::expected_of(std::size_t case_index) const {
  return std::string_view(expected_).substr(
      case_starts_[case_index], case_starts_[case_index + 1] - case_starts_[case_index]);
}

Finding Checker::check(std::string_view output, Conventions conventions) const {
  if (output == expected_) return {};
  Comparison comparison(output, expected_, conventions);
  for (std::size_t index = 0; index < input_.size(); ++index) {
    // A case's right text follows the solver's own route.
    std::string right_text(expected_of(index));
    if (auto finding = judge_route(index, comparison.rest(), right_text)) return *finding;
    if (auto finding = comparison.expect(
            index, right_text, problem_.rules_of(input_[index]).octile ? lengths_match : nullptr)) {
      finding->query_index = query_on_line(input_[index], right_text, finding->right_line);
      return *finding;
    }
  }
  return comparison.finish();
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
    return make_finding(Verdict::wrong_answer, case_index,
                        claim[std::min(report.fault->index, claim.size() - 1)].line,
                        report.fault->reason);
  }
  if (!best.cost || report.cost < *best.cost) {
    throw ReferenceBeaten(
        formatted("case {}: the output has a legal route of cost {}, which the reference missed",
                  case_index + 1, report.cost));
  }
  if (report.cost > *best.cost) {
    return make_finding(
        Verdict::wrong_answer, case_index, output.line_number(),
        formatted("the route costs {}, but the best costs {}", report.cost, *best.cost));
  }
  right_text.clear();
  problem_.write_answers(right_text,
                         {static_cast<std::int64_t>(case_index) + 1, item, {&claimed, 1}});
  return std::nullopt;
}

Route Checker::claimed_route(std::string_view output, std::size_t case_index) const {
  if (!problem_.read_route) return {};
  // Earlier cases may be wrong too, so go by the token that ends each of them.
  Tokens tokens(without_byte_order_mark(output));
  for (std::size_t index = 0; index < case_index; ++index) {
    std::string_view last;
    for (Tokens right(expected_of(index)); !right.peek().empty();) last = right.next();
    while (!tokens.peek().empty() && tokens.next() != last) {
    }
  }
  return cells_of(problem_.read_route(tokens, input_[case_index]));
}

}  // namespace gridproof
