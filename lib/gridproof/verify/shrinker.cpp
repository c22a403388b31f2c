#include "gridproof/verify/shrinker.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "gridproof/core/input_text.hpp"
#include "gridproof/core/stopwatch.hpp"
#include "gridproof/generate/make_case.hpp"
#include "gridproof/judge/promises.hpp"
#include "gridproof/run/interruption.hpp"
#include "gridproof/search/find_routes.hpp"
#include "gridproof/verify/confirm.hpp"
#include "gridproof/verify/edits.hpp"

namespace gridproof {
namespace {

template <class Items>
Items without(Items items, int first, int count) {
  items.erase(items.begin() + first, items.begin() + first + count);
  return items;
}

class Shrinker {
 public:
  Shrinker(Examiner& examiner, const CaseSource& source, Runner& runner, Trial failure,
           const std::function<void(const Input&)>& on_progress)
      : examiner_(examiner),
        problem_(examiner.problem()),
        source_(source),
        runner_(runner),
        on_progress_(on_progress),
        verdict_(failure.finding.verdict),
        best_(std::move(failure)),
        best_complexity_(complexity(problem_, best_.input)) {}

  Trial run() && {
    const bool needs_confirming =
        verdict_ == Verdict::time_limit || verdict_ == Verdict::memory_limit;
    const Trial original = needs_confirming ? best_ : Trial{};
    edit_until_stuck();
    while (try_smaller_boards()) edit_until_stuck();
    return needs_confirming ? confirmed(original) : std::move(best_);
  }

 private:
  [[nodiscard]] bool is_out_of_time() const {
    const double allowed = std::clamp(250 * examiner_.startup_seconds(), 3.0, 15.0);
    return stopwatch_.seconds() > (is_about_resources(verdict_) ? 3 : allowed) ||
           interruption() != 0;
  }

  /// Keeps the input if it is simpler and fails alike.
  bool attempt(Input input) {
    const Complexity simpler = complexity(problem_, input);
    if (is_out_of_time() || input.empty() || !(simpler < best_complexity_)) return false;
    if (!tried_.insert(std::hash<std::string>()(write_input(problem_, input))).second) return false;
    Trial trial = examiner_.examine(runner_, std::move(input),
                                    verdict_ == Verdict::time_limit || best_.run.wall_seconds < 0.1
                                        ? Patience::short_probe
                                        : Patience::full);
    if (trial.finding.verdict != verdict_) return false;
    best_ = std::move(trial);
    best_complexity_ = simpler;
    if (is_about_resources(verdict_)) history_.push_back(best_.input);
    if (on_progress_) on_progress_(best_.input);
    return true;
  }

  /// Mends what an edit broke, where that is easy, and tries the input with this case in place.
  bool attempt_case(std::size_t index, Case item) {
    if (is_out_of_time()) return false;
    settle_ends(problem_, item);
    fix_footings(problem_, item);
    if (item.queries.empty() || broken_promise(problem_, item)) return false;
    Input input = best_.input;
    input[index] = item;
    if (!problem_.limits.budget) return attempt(std::move(input));
    if (attempt(input)) return true;
    // A fault at the budget needs the budget to follow the cost.
    for (const Cost slack : {0, -1}) {
      set_budget(problem_, input[index], slack);
      if (attempt(input)) return true;
    }
    return false;
  }

  /// Offers `remove(first, count)` ever shorter runs of the `size()` items, from the last.
  template <class SizeNow, class Remove>
  void in_chunks(SizeNow size, Remove remove) {
    for (int chunk = size(); chunk > 0 && !is_out_of_time();
         chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
      for (int end = size(); end > 0 && !is_out_of_time(); end = std::min(end - chunk, size())) {
        remove(std::max(end - chunk, 0), std::min(chunk, end));
      }
    }
  }

  void edit_until_stuck() {
    for (Complexity before{}; before != best_complexity_ && !is_out_of_time();) {
      before = best_complexity_;
      drop_cases();
      for (std::size_t index = 0; index < best_.input.size(); ++index) {
        drop_queries(index);
        for (const Axis axis : {Axis::floors, Axis::rows, Axis::cols}) drop_slices(index, axis);
      }
      // The cheap, large gains come first.
      if (before != best_complexity_) continue;
      for (std::size_t index = 0; index < best_.input.size(); ++index) {
        simplify_cells(index);
        move_ends(index);
      }
    }
  }

  void drop_cases() {
    const std::size_t culprit = std::min(best_.finding.case_index, best_.input.size() - 1);
    const auto after_culprit = best_.input.begin() + static_cast<std::ptrdiff_t>(culprit) + 1;
    if (attempt({after_culprit - 1, after_culprit}) ||
        (culprit > 0 && attempt({after_culprit - 2, after_culprit}))) {
      return;
    }
    in_chunks([&] { return static_cast<int>(best_.input.size()); },
              [&](int first, int count) { attempt(without(best_.input, first, count)); });
  }

  void drop_queries(std::size_t index) {
    const auto item = [&]() -> const Case& { return best_.input[index]; };
    in_chunks([&] { return static_cast<int>(item().queries.size()); },
              [&](int first, int count) {
                attempt_case(index, {item().board, without(item().queries, first, count)});
              });
    if (item().queries.size() != 1) return;
    in_chunks([&] { return static_cast<int>(item().queries.front().starts.size()); },
              [&](int first, int count) {
                Case fewer = item();
                fewer.queries.front().starts = without(fewer.queries.front().starts, first, count);
                if (!fewer.queries.front().starts.empty()) attempt_case(index, std::move(fewer));
              });
  }

  void drop_slices(std::size_t index, Axis axis) {
    const auto size = [&] { return extent(best_.input[index].board, axis); };
    in_chunks(size, [&](int first, int count) {
      if (count == size()) return;
      const Case cut = without_slices(best_.input[index], axis, first, count);
      if (!problem_.limits.square) {
        attempt_case(index, cut);
        return;
      }
      // A square loses as much the other way: at the same place, or at either side.
      const Axis across = axis == Axis::rows ? Axis::cols : Axis::rows;
      for (const int place : {first, 0, size() - count}) {
        if (attempt_case(index, without_slices(cut, across, place, count))) return;
      }
    });
  }

  void simplify_cells(std::size_t index) {
    const Size size = best_.input[index].board.size();
    const auto attempt_fill = [&](int first, int count, char symbol) {
      Case item = best_.input[index];
      for (int at = first; at < first + count; ++at) {
        item.board.set({at / size.cols, at % size.cols}, symbol);
      }
      return attempt_case(index, std::move(item));
    };
    const std::string& symbols = problem_.alphabet.all();
    const std::string milder = problem_.alphabet->wall + problem_.alphabet->extras;
    if (best_.input[index].board.is_uniform() && best_.input[index].board[{}] == symbols.front()) {
      return;
    }
    in_chunks([&] { return static_cast<int>(size.cells()); },
              [&](int first, int count) {
                if (attempt_fill(first, count, symbols.front()) || count > 1) return;
                const char now = best_.input[index].board[{first / size.cols, first % size.cols}];
                for (const char symbol :
                     milder.substr(0, now == symbols.front() ? 0 : milder.find(now))) {
                  if (attempt_fill(first, 1, symbol)) return;
                }
              });
  }

  /// Slides an end, or both together, toward the top left.
  void move_ends(std::size_t index) {
    const Size size = best_.input[index].board.size();
    for (std::size_t query = 0; query < best_.input[index].queries.size(); ++query) {
      for (int step = std::max(size.rows, size.cols) / 2; step > 0; step /= 2) {
        for (const Cell shift : {Cell{step, 0}, Cell{0, step}}) {
          for (const auto& [start, goal] : {std::pair(1, 1), std::pair(1, 0), std::pair(0, 1)}) {
            Case item = best_.input[index];
            const auto slide = [&](Cell& end, int times) {
              end = {end.row - times * shift.row, end.col - times * shift.col};
            };
            slide(item.queries[query].starts.front(), start);
            slide(item.queries[query].goals.front(), goal);
            attempt_case(index, std::move(item));
          }
        }
      }
    }
  }

  /// Editing stops where no single edit helps, but a quite different, smaller board may fail too.
  /// So this tries all the tiny ones that are smaller, and then random ones.
  bool try_smaller_boards() {
    if (is_about_resources(verdict_) || best_.input.size() > 1) return false;
    const std::int64_t cells = best_.input.front().board.size().cells();
    const std::uint64_t tiny_count = source_.tiny().count_below(cells);
    const bool tiny_are_all = source_.tiny().size() > tiny_count;
    const auto batch_size = static_cast<std::size_t>(
        std::min<std::int64_t>(problem_.limits.cases.most, 1 + 4000 / cells));
    for (const Stopwatch stopwatch;
         stopwatch.seconds() < 0.4 + 12 * examiner_.startup_seconds() && !is_out_of_time();) {
      Input input;
      for (std::size_t tries = 0; tries < batch_size; ++tries, ++smaller_tried_) {
        // Tiny and random boards take turns, as there may be no time for all the tiny ones.
        const bool is_tiny = tiny_tried_ < tiny_count && (tiny_are_all || smaller_tried_ % 2 == 0);
        if (!is_tiny && tiny_are_all) break;
        if (auto item = is_tiny ? source_.tiny()[tiny_tried_++]
                                : source_.make_below(cells, smaller_tried_)) {
          input.push_back(std::move(*item));
        }
      }
      if (!input.empty() && attempt_any_of(input)) return true;
      if (tiny_are_all && tiny_tried_ >= tiny_count) break;
    }
    return false;
  }

  bool attempt_any_of(const Input& input) {
    if (input.size() == 1) return attempt(input);
    const Trial trial = examiner_.examine(runner_, input, Patience::short_probe);
    if (trial.finding.verdict != verdict_) return false;
    if (verdict_ != Verdict::runtime_error) return attempt({input[trial.finding.case_index]});
    // A crash does not say which case caused it.
    const auto middle = input.begin() + std::ssize(input) / 2;
    return attempt_any_of({input.begin(), middle}) || attempt_any_of({middle, input.end()});
  }

  /// Shrinking went by a short probe. This is the simplest step that also breaks the real limit.
  Trial confirmed(const Trial& original) {
    for (std::size_t back = 1; back <= history_.size() && interruption() == 0; back *= 2) {
      auto failure = confirm(examiner_, runner_, history_[history_.size() - back]).failure;
      if (failure && failure->finding.verdict == verdict_) return std::move(*failure);
    }
    return original;
  }

  Examiner& examiner_;
  const Problem& problem_;
  const CaseSource& source_;
  Runner& runner_;
  const std::function<void(const Input&)>& on_progress_;
  const Stopwatch stopwatch_;
  Verdict verdict_;
  Trial best_;
  Complexity best_complexity_;
  std::set<std::size_t> tried_;
  std::vector<Input> history_;
  std::uint64_t tiny_tried_ = 0;
  std::uint64_t smaller_tried_ = 0;
};

}  // namespace

Trial shrink(Examiner& examiner, const CaseSource& source, Runner& runner, Trial failure,
             const std::function<void(const Input&)>& on_progress) {
  return Shrinker(examiner, source, runner, std::move(failure), on_progress).run();
}

}  // namespace gridproof
