#include "gridproof/verify/shrinker.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/generate/make_case.hpp"
#include "gridproof/judge/promises.hpp"
#include "gridproof/search/find_routes.hpp"
#include "gridproof/verify/edits.hpp"

namespace gridproof {
namespace {

class Shrinker {
 public:
  Shrinker(const BuiltInSubject& subject, Examiner& examiner, Runner& runner, Trial<Case> failure,
           const Descent<Case>::OnProgress& on_progress)
      : problem_(subject.problem),
        source_(subject.source),
        descent_(
            {subject, examiner, runner}, std::move(failure),
            [this](const Input& input) { return complexity(problem_, input); }, on_progress) {}

  Trial<Case> run() && {
    do {
      descent_.edit_until_stuck(
          [&](std::size_t index) {
            drop_queries(index);
            for (const Axis axis : {Axis::floors, Axis::rows, Axis::cols}) drop_slices(index, axis);
          },
          [&](std::size_t index) {
            simplify_cells(index);
            move_ends(index);
          });
    } while (try_smaller_boards());
    return std::move(descent_).finish();
  }

 private:
  /// Mends what an edit broke, where that is easy, and tries the input with this case in place.
  bool attempt_case(std::size_t index, Case item) {
    if (descent_.is_out_of_time()) return false;
    settle_ends(problem_, item);
    fix_footings(problem_, item);
    if (item.queries.empty() || broken_promise(problem_, item)) return false;
    Input input = descent_.input();
    input[index] = item;
    if (!problem_.limits.budget) return descent_.attempt(std::move(input));
    if (descent_.attempt(input)) return true;
    // A fault at the budget needs the budget to follow the cost.
    for (const Cost slack : {0, -1}) {
      set_budget(problem_, input[index], slack);
      if (descent_.attempt(input)) return true;
    }
    return false;
  }

  void drop_queries(std::size_t index) {
    const auto item = [&]() -> const Case& { return descent_.input()[index]; };
    descent_.in_chunks([&] { return static_cast<int>(item().queries.size()); },
                       [&](int first, int count) {
                         attempt_case(index, {item().board, without(item().queries, first, count)});
                       });
    if (item().queries.size() != 1) return;
    descent_.in_chunks([&] { return static_cast<int>(item().queries.front().starts.size()); },
                       [&](int first, int count) {
                         Case fewer = item();
                         fewer.queries.front().starts =
                             without(fewer.queries.front().starts, first, count);
                         if (!fewer.queries.front().starts.empty()) {
                           attempt_case(index, std::move(fewer));
                         }
                       });
  }

  void drop_slices(std::size_t index, Axis axis) {
    const auto size = [&] { return extent(descent_.input()[index].board, axis); };
    descent_.in_chunks(size, [&](int first, int count) {
      if (count == size()) return;
      const Case cut = without_slices(descent_.input()[index], axis, first, count);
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
    const Size size = descent_.input()[index].board.size();
    const auto attempt_fill = [&](int first, int count, char symbol) {
      Case item = descent_.input()[index];
      for (int at = first; at < first + count; ++at) {
        item.board.set({at / size.cols, at % size.cols}, symbol);
      }
      return attempt_case(index, std::move(item));
    };
    const std::string& symbols = problem_.alphabet.all();
    const std::string milder = problem_.alphabet->wall + problem_.alphabet->extras;
    if (descent_.input()[index].board.is_uniform() &&
        descent_.input()[index].board[{}] == symbols.front()) {
      return;
    }
    descent_.in_chunks(
        [&] { return static_cast<int>(size.cells()); },
        [&](int first, int count) {
          if (attempt_fill(first, count, symbols.front()) || count > 1) return;
          const char now = descent_.input()[index].board[{first / size.cols, first % size.cols}];
          for (const char symbol :
               milder.substr(0, now == symbols.front() ? 0 : milder.find(now))) {
            if (attempt_fill(first, 1, symbol)) return;
          }
        });
  }

  /// Slides an end, or both together, toward the top left.
  void move_ends(std::size_t index) {
    const Size size = descent_.input()[index].board.size();
    for (std::size_t query = 0; query < descent_.input()[index].queries.size(); ++query) {
      for (int step = std::max(size.rows, size.cols) / 2; step > 0; step /= 2) {
        for (const Cell shift : {Cell{step, 0}, Cell{0, step}}) {
          for (const auto& [start, goal] : {std::pair(1, 1), std::pair(1, 0), std::pair(0, 1)}) {
            Case item = descent_.input()[index];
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

  /// Tries all the tiny boards that are smaller, and random ones.
  bool try_smaller_boards() {
    const std::int64_t cells = descent_.input().front().board.size().cells();
    const std::uint64_t tiny_count = source_.tiny().count_below(cells);
    const bool tiny_are_all = source_.tiny().size() > tiny_count;
    return descent_.try_others(cells, [&](bool& is_last) -> std::optional<Case> {
      // The two kinds take turns, as there may be no time for all the tiny ones.
      ++smaller_tried_;
      if (tiny_tried_ < tiny_count && (tiny_are_all || smaller_tried_ % 2 == 1)) {
        return source_.tiny()[tiny_tried_++];
      }
      is_last = tiny_are_all;
      return is_last ? std::nullopt : source_.make_below(cells, smaller_tried_ - 1);
    });
  }

  const Problem& problem_;
  const CaseSource& source_;
  Descent<Case> descent_;
  std::uint64_t tiny_tried_ = 0;
  std::uint64_t smaller_tried_ = 0;
};

}  // namespace

Trial<Case> shrink(const BuiltInSubject& subject, Examiner& examiner, Runner& runner,
                   Trial<Case> failure, const Descent<Case>::OnProgress& on_progress) {
  return Shrinker(subject, examiner, runner, std::move(failure), on_progress).run();
}

}  // namespace gridproof
