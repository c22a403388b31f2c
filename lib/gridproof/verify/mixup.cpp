#include "gridproof/verify/mixup.hpp"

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

struct MixupTest {
  const BuiltInSubject& subject;
  Examiner& examiner;
  Runner& runner;

  [[nodiscard]] bool passes(const Case& item, Mixup mixup = {}) const {
    Task task = subject.task_for({&item, 1}, true).value();
    task.text = mixed_up_input(subject.problem, item, mixup);
    if (mixup.in_output) {
      task.check = [check = task.check](std::string_view output) {
        return check(mixed_up_output(std::string(output)));
      };
    }
    const Attempt attempt = examiner.examine(runner, std::move(task), true, short_probe);
    return attempt.run.succeeded() && !attempt.failed();
  }

  /// On one board a swap may help by chance. It must mend three more, and spoil none on the way.
  [[nodiscard]] bool mends_others(Mixup mixup) const {
    int mended = 0;
    for (std::uint64_t index = 0; index < 30 && (mended < 3 || index < 10); ++index) {
      const Case item = subject.source.make(Series::small, index);
      if (!passes(item, mixup)) return false;
      if (mended < 3 && !passes(item)) ++mended;
    }
    return mended == 3;
  }
};

}  // namespace

bool is_mixed_up(const BuiltInSubject& subject, Examiner& examiner, Runner& runner,
                 const Input& failing) {
  // A reference would be given the swapped text too.
  if (failing.size() > 1 || examiner.has_reference()) return false;
  const Problem& problem = subject.problem;
  const bool has_size = !problem.limits.square;
  const bool has_coordinates = problem.alphabet->start == 0 && problem.limits.starts.pinned.empty();
  const MixupTest test{subject, examiner, runner};
  for (const Mixup mixup :
       {Mixup{true, false}, Mixup{false, true}, Mixup{true, true}, Mixup{.in_output = true}}) {
    if ((mixup.in_size && !has_size) || (mixup.in_ends && !has_coordinates) ||
        (mixup.in_output && !problem.read_route)) {
      continue;
    }
    if (test.passes(failing.front(), mixup) && test.mends_others(mixup)) return true;
  }
  return false;
}

}  // namespace gridproof
