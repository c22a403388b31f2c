#include "gridproof/verify/causes.hpp"

#include <algorithm>

#include "gridproof/instance/instance.hpp"

namespace gridproof {
namespace {

constexpr std::size_t most_parts = 10;

template <class Item>
struct Inquiry {
  const Sitting<Item>& sitting;
  const Trial<Item>& failure;

  [[nodiscard]] bool varies() const {
    for (int run = 0; run < 3; ++run) {
      const Trial<Item> again = sitting.examine(failure.input);
      const bool is_comparable = !again.was_cancelled() &&
                                 again.is_unchecked == failure.is_unchecked &&
                                 !is_about_resources(again.finding.verdict);
      if (is_comparable && (again.run.output != failure.run.output ||
                            again.finding.verdict != failure.finding.verdict)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool each_case_passes_alone() const {
    return failure.input.size() > 1 && failure.input.size() <= most_parts &&
           std::ranges::all_of(failure.input, [&](const Item& item) { return passes(item); });
  }

  [[nodiscard]] bool each_query_passes_alone() const {
    const Item& item = failure.input.front();
    return failure.input.size() == 1 && item.queries.size() > 1 &&
           item.queries.size() <= most_parts &&
           std::ranges::all_of(item.queries, [&](const auto& query) {
             Item alone = item;
             alone.queries = {query};
             return passes(alone);
           });
  }

  [[nodiscard]] bool passes(const Item& item) const {
    const Trial<Item> trial = sitting.examine({item}, short_probe);
    return trial.run.succeeded() && !trial.failed() && !trial.is_unchecked;
  }
};

}  // namespace

template <class Item>
std::vector<std::string> find_causes(const Sitting<Item>& sitting, const Trial<Item>& failure,
                                     const std::function<bool()>& is_mixed_up) {
  if (failure.finding.verdict == Verdict::presentation_error) return {};
  const Inquiry<Item> inquiry{sitting, failure};
  if (!is_about_resources(failure.finding.verdict) && inquiry.varies()) {
    return {
        "The output differs from run to run: look for uninitialised memory or a read out of "
        "bounds."};
  }
  std::vector<std::string> causes;
  if (inquiry.each_case_passes_alone()) {
    causes.emplace_back(
        "It passes when this case runs alone: look at the loop over the cases, and at what it "
        "resets.");
  }
  if (inquiry.each_query_passes_alone()) {
    causes.emplace_back(
        "It passes when this query runs alone: look at the loop over the queries, and at what it "
        "resets.");
  }
  if (!is_about_resources(failure.finding.verdict) && is_mixed_up && is_mixed_up()) {
    causes.emplace_back("It matches with rows and columns swapped.");
  }
  return causes;
}

template std::vector<std::string> find_causes(const Sitting<Case>&, const Trial<Case>&,
                                              const std::function<bool()>&);
template std::vector<std::string> find_causes(const Sitting<language::Instance>&,
                                              const Trial<language::Instance>&,
                                              const std::function<bool()>&);

}  // namespace gridproof
