#include "gridproof/verify/causes.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// A way in which a solver may have mixed up rows and columns.
struct Mixup {
  bool in_size = false;
  bool in_ends = false;
  bool in_output = false;
};

void swap_words(std::string& text, std::string_view first, std::string_view second) {
  const std::string between(first.end(), second.begin());
  text.replace(static_cast<std::size_t>(first.data() - text.data()),
               static_cast<std::size_t>(second.end() - first.begin()),
               std::string(second) + between + std::string(first));
}

/// The input as such a solver would need it written.
std::string mixed_up_input(const Problem& problem, Case item, Mixup mixup) {
  for (Query& query : item.queries) {
    if (!mixup.in_ends) break;
    for (Cell* const end : {&query.starts.front(), &query.goals.front()}) {
      std::swap(end->row, end->col);
    }
  }
  std::string text = write_input(problem, {&item, 1});
  Tokens tokens(text);
  if (problem.framing.counted) tokens.next();
  if (problem.limits.floors.most > 1) tokens.next();
  const std::string_view first = tokens.next();
  if (mixup.in_size) swap_words(text, first, tokens.next());
  return text;
}

/// Every "(a,b)" as "(b,a)".
std::string mixed_up_output(std::string text) {
  for (Tokens tokens(text); !tokens.peek().empty();) {
    if (tokens.next() != "(") continue;
    const std::string_view first = tokens.next();
    if (tokens.take(",") && !tokens.peek().empty()) swap_words(text, first, tokens.next());
  }
  return text;
}

class Inquiry {
 public:
  Inquiry(Examiner& examiner, const CaseSource& source, Runner& runner, const Trial& failure)
      : examiner_(examiner),
        problem_(examiner.problem()),
        source_(source),
        runner_(runner),
        failure_(failure) {}

  bool varies() {
    for (int run = 0; run < 3; ++run) {
      const Trial again = examiner_.examine(runner_, failure_.input);
      const bool is_comparable =
          !again.was_cancelled() && !is_about_resources(again.finding.verdict);
      if (is_comparable && (again.run.output != failure_.run.output ||
                            again.finding.verdict != failure_.finding.verdict)) {
        return true;
      }
    }
    return false;
  }

  bool each_case_passes_alone() {
    return failure_.input.size() > 1 && failure_.input.size() <= most_parts &&
           std::ranges::all_of(failure_.input, [&](const Case& item) { return passes(item); });
  }

  bool each_query_passes_alone() {
    const Case& item = failure_.input.front();
    return failure_.input.size() == 1 && item.queries.size() > 1 &&
           item.queries.size() <= most_parts &&
           std::ranges::all_of(item.queries, [&](const Query& query) {
             return passes({item.board, {query}});
           });
  }

  bool is_mixed_up() {
    const bool has_size = !problem_.limits.square;
    const bool has_coordinates =
        problem_.alphabet->start == 0 && problem_.limits.starts.pinned.empty();
    for (const Mixup mixup :
         {Mixup{true, false}, Mixup{false, true}, Mixup{true, true}, Mixup{.in_output = true}}) {
      if ((mixup.in_size && !has_size) || (mixup.in_ends && !has_coordinates) ||
          (mixup.in_output && !problem_.read_route)) {
        continue;
      }
      if (failure_.input.size() == 1 && passes(failure_.input.front(), mixup) &&
          mends_others(mixup)) {
        return true;
      }
    }
    return false;
  }

 private:
  static constexpr std::size_t most_parts = 10;

  /// On one board a swap may help by chance. It must mend three more, and spoil none on the way.
  bool mends_others(Mixup mixup) {
    int mended = 0;
    for (std::uint64_t index = 0; index < 30 && (mended < 3 || index < 10); ++index) {
      const Case item = source_.make(Series::small, index);
      if (!passes(item, mixup)) return false;
      if (mended < 3 && !passes(item)) ++mended;
    }
    return mended == 3;
  }

  bool passes(const Case& item, Mixup mixup = {}) {
    const Trial trial =
        examiner_.examine_text(runner_, {item}, mixed_up_input(problem_, item, mixup));
    if (!trial.run.succeeded()) return false;
    return mixup.in_output
               ? Checker(problem_, trial.input).check(mixed_up_output(trial.run.output)).passed()
               : !trial.failed();
  }

  Examiner& examiner_;
  const Problem& problem_;
  const CaseSource& source_;
  Runner& runner_;
  const Trial& failure_;
};

}  // namespace

std::vector<std::string> find_causes(Examiner& examiner, const CaseSource& source, Runner& runner,
                                     const Trial& failure) {
  if (failure.finding.verdict == Verdict::presentation_error) return {};
  Inquiry inquiry(examiner, source, runner, failure);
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
  if (!is_about_resources(failure.finding.verdict) && inquiry.is_mixed_up()) {
    causes.emplace_back("It matches with rows and columns swapped.");
  }
  return causes;
}

}  // namespace gridproof
