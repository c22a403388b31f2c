#include "gridproof/synthesis/time_promise.hpp"

#include <algorithm>

#include "gridproof/output/output_checker.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/synthesis/instance_source.hpp"

namespace gridproof::language {
namespace {

bool accepts(const OutputChecker& checker, const std::string& output) {
  try {
    return checker.check(output, {Compare::tokens}).passed();
  } catch (const ReferenceBeaten&) {
    return false;
  }
}

}  // namespace

std::optional<std::string> broken_time_promise(const Description& description) {
  const auto timed = std::ranges::find_if(description.searches, &Search::uses_time);
  if (timed == description.searches.end()) return std::nullopt;
  constexpr std::uint64_t most_steps = 500'000;
  constexpr std::uint64_t all_steps = 5'000'000;
  constexpr std::uint64_t inputs = 300;
  const InstanceSource source(description, 1, {}, most_steps);
  std::uint64_t spent = 0;
  for (std::uint64_t index = 0; index < inputs && spent < all_steps; ++index) {
    constexpr std::int64_t few_cells = 25;
    std::optional<Instance> instance = source.make_below(few_cells, index);
    if (!instance) instance = source.make(Series::small, index);
    spent += instance ? 0 : most_steps;
    if (!instance) continue;
    const OutputChecker checker(description, {*instance}, {.most_steps = most_steps});
    Solution solution(description, *instance, {}, most_steps, {.graph = GraphKind::timed});
    try {
      const std::string output = print_case(solution);
      if (checker.knows_answer() && !accepts(checker, output)) {
        constexpr std::size_t longest = 2000;
        return formatted(
            "{}: these rules use 'time', but arriving later can help; keep the time in a 'state'\n"
            "Input:\n{}Output with only the earliest arrivals:\n{}Output with later ones too:\n{}",
            description.source->where(timed->at),
            printable(write_input(description, {&*instance, 1}).substr(0, longest)),
            printable(checker.expected().substr(0, longest)),
            printable(trim_right(output.substr(0, longest))));
      }
    } catch (const Refusal&) {
      // Later arrivals may be too many, or meet a rule that was not written for them.
    }
    spent += solution.evaluator().budget().spent() + checker.steps();
  }
  return std::nullopt;
}

}  // namespace gridproof::language
