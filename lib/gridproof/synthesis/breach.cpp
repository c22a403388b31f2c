#include "gridproof/synthesis/breach.hpp"

#include "gridproof/output/write_input.hpp"

namespace gridproof::language {

std::optional<Breach> first_breach(const Workbench& bench) {
  Breach breach;
  try {
    Solution solution = bench.solution();
    if (!keeps_limits(solution) ||
        (bench.traits.may_look_like_end && looks_like_end(bench.description, bench.instance))) {
      return breach;
    }
    Frame frame = solution.evaluator().top_frame();
    for (std::size_t index = 0; index < bench.traits.conditions.size(); ++index) {
      const Condition& condition = bench.traits.conditions[index];
      const std::size_t rounds = condition.is_for_each_query ? bench.instance.queries.size() : 1;
      for (std::size_t query = 0; query < rounds; ++query) {
        breach = {index};
        if (condition.is_for_each_query) solution.enter_query(breach.query.emplace(query));
        if (!solution.evaluator().evaluate(*condition.expression, frame).is_true()) return breach;
      }
    }
    return std::nullopt;
  } catch (const DescriptionError&) {
    // It may rely on a later promise, as `find` does on one that the symbol occurs.
    return breach;
  }
}

bool is_shown_valid(const Workbench& bench) {
  try {
    return !first_breach(bench);
  } catch (const LimitError&) {
    return false;
  }
}

}  // namespace gridproof::language
