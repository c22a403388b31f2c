#include "gridproof/count/frontier.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/count/arithmetic.hpp"
#include "gridproof/count/plugs.hpp"

namespace gridproof {
namespace {

/// What the sweep needs to know of the current cell.
struct Site {
  bool is_terminal;
  bool right_is_open;
  bool down_is_open;
};

/// Sweeps the board cell by cell, holding every possible frontier with its number of ways.
///
/// It needs no hash table, because the frontiers stay sorted. Those that differ only at the current
/// cell are then neighbours, and merge as they are written. Moving on rotates the downward plug to
/// the top, so writing to one list for each value of that plug keeps the order, as in a radix sort.
/// Only the few steps that rename a far plug fall out of order, and are sorted apart.
template <class Arithmetic>
class Sweep {
 public:
  Sweep(const Arithmetic& arithmetic, int width)
      : arithmetic_(arithmetic), plug_count_(static_cast<unsigned>(width) + 1) {
    lists_[0].push_back({0, arithmetic.one()});
  }

  void cross(Site site) {
    std::swap(lists_, previous_);
    for (List& list : lists_) list.clear();
    strays_.clear();
    for (const List& list : previous_) {
      for (const Entry& entry : list) {
        site.is_terminal ? cross_terminal(entry, site) : cross_plain(entry, site);
      }
    }
    merge_strays();
  }

  /// No plug enters a wall, so the frontiers only rotate.
  void cross_wall() {
    for (List& list : lists_) {
      for (Entry& entry : list) entry.frontier >>= 2U;
    }
  }

  [[nodiscard]] std::size_t size() const {
    return lists_[0].size() + lists_[1].size() + lists_[2].size() + lists_[3].size();
  }
  [[nodiscard]] mpz_class total() const { return arithmetic_.exact(total_); }

 private:
  using Number = typename Arithmetic::Number;
  struct Entry {
    Frontier frontier;
    Number ways;
  };
  /// A frontier that falls out of order; its number still stands in `previous_`.
  struct Stray {
    Frontier frontier;
    const Number* ways;
  };
  using List = std::vector<Entry>;

  void cross_plain(const Entry& entry, Site site) {
    const Plug left = plug_at(entry.frontier, 0);
    const Plug up = plug_at(entry.frontier, 1);
    const Frontier rest = entry.frontier & ~Frontier{15};
    if (left != Plug::none && up != Plug::none) {
      join(rest, left, up, entry.ways);
    } else if (left != Plug::none || up != Plug::none) {
      go_on(rest, std::max(left, up), entry.ways, site);
    } else {
      emit(rest, Plug::none, Plug::none, entry.ways);
      if (site.down_is_open && site.right_is_open) {
        emit(rest, Plug::opening, Plug::closing, entry.ways);
      }
    }
  }

  void cross_terminal(const Entry& entry, Site site) {
    const Plug left = plug_at(entry.frontier, 0);
    const Plug up = plug_at(entry.frontier, 1);
    const Frontier rest = entry.frontier & ~Frontier{15};
    if (left == Plug::none && up == Plug::none) {
      go_on(rest, Plug::to_terminal, entry.ways, site);
    } else if (left == Plug::none || up == Plug::none) {
      join(rest, Plug::to_terminal, std::max(left, up), entry.ways);
    }
  }

  void go_on(Frontier rest, Plug plug, const Number& ways, Site site) {
    if (site.right_is_open) emit(rest, Plug::none, plug, ways);
    if (site.down_is_open) emit(rest, plug, Plug::none, ways);
  }

  /// Two pieces meet in the cell. An opening bracket before a closing one would close a loop.
  void join(Frontier rest, Plug left, Plug up, const Number& ways) {
    const auto rename_partner = [&](Plug bracket, Plug name) {
      strays_.push_back({with_plug(rest, partner(rest, plug_count_, bracket), name) >> 2U, &ways});
    };
    if (left == Plug::to_terminal && up == Plug::to_terminal) {
      if (rest == 0) arithmetic_.add(total_, ways);
    } else if (left == Plug::to_terminal || up == Plug::to_terminal) {
      rename_partner(std::min(left, up), Plug::to_terminal);
    } else if (left == up) {
      rename_partner(left, left);
    } else if (left == Plug::closing) {
      emit(rest, Plug::none, Plug::none, ways);
    }
  }

  void emit(Frontier rest, Plug down, Plug right, const Number& ways) {
    const Frontier next = with_plug(with_plug(rest, 1, right) >> 2U, plug_count_ - 1, down);
    append(lists_[static_cast<std::size_t>(down)], next, ways);
  }

  void append(List& list, Frontier frontier, const Number& ways) const {
    if (!list.empty() && list.back().frontier == frontier) {
      arithmetic_.add(list.back().ways, ways);
    } else {
      list.push_back({frontier, ways});
    }
  }

  void merge_strays() {
    boost::sort::pdqsort_branchless(
        strays_.begin(), strays_.end(),
        [](const Stray& one, const Stray& other) { return one.frontier < other.frontier; });
    merged_.clear();
    auto stray = strays_.begin();
    for (const Entry& entry : lists_[0]) {
      for (; stray != strays_.end() && stray->frontier <= entry.frontier; ++stray) {
        append(merged_, stray->frontier, *stray->ways);
      }
      append(merged_, entry.frontier, entry.ways);
    }
    for (; stray != strays_.end(); ++stray) append(merged_, stray->frontier, *stray->ways);
    std::swap(lists_[0], merged_);
  }

  Arithmetic arithmetic_;
  unsigned plug_count_;
  std::array<List, 4> lists_;
  std::array<List, 4> previous_;
  std::vector<Stray> strays_;
  List merged_;
  Number total_{};
};

template <class Arithmetic>
mpz_class sweep_board(const Arithmetic& arithmetic, std::uint64_t number_bytes, const Board& board,
                      Cell start, Cell goal, const CountOptions& options) {
  const auto is_open = [&](Cell cell) { return board.size().contains(cell) && board[cell] == '.'; };
  Sweep sweep(arithmetic, board.cols());
  std::uint64_t work = 0;
  auto cells_left = static_cast<std::uint64_t>(board.count('.'));
  for_each_cell(board.size(), [&](Cell cell) {
    if (is_open(cell)) {
      // Two generations, each in vectors that may be half empty, and the next may be twice the
      // size.
      options.memory.require(sweep.size() * 6 * (sizeof(Frontier) + number_bytes), "the frontier");
      sweep.cross({cell == start || cell == goal, is_open({cell.row, cell.col + 1}),
                   is_open({cell.row + 1, cell.col})});
      work += sweep.size();
      // Walls may yet thin the frontier out, hence the quarter.
      if (work + --cells_left * sweep.size() / 4 > most_frontier_work) {
        throw LimitError(formatted(
            "expected a count within {:.0e} frontier steps, found {} frontiers with {} cells to go",
            static_cast<double>(most_frontier_work), sweep.size(), cells_left));
      }
    } else {
      sweep.cross_wall();
    }
    if (options.on_progress) {
      options.on_progress(
          formatted("row {} of {}, {} frontiers", cell.row + 1, board.rows(), sweep.size()));
    }
  });
  return sweep.total();
}

}  // namespace

mpz_class count_by_frontier(const Board& board, Cell start, Cell goal,
                            const CountOptions& options) {
  if (options.modulus != 0) {
    return sweep_board(ModularArithmetic{options.modulus}, 8, board, start, goal, options);
  }
  // Two routes differ by a set of faces, and there are fewer faces than open cells.
  const std::int64_t bits =
      std::min(board.count('.'), std::int64_t{board.rows() - 1} * (board.cols() - 1) + 1);
  if (bits <= 192) return sweep_board(FixedArithmetic<3>{}, 24, board, start, goal, options);
  if (bits <= 384) return sweep_board(FixedArithmetic<6>{}, 48, board, start, goal, options);
  return sweep_board(BigArithmetic{},
                     sizeof(RunningSum) + 48 + static_cast<std::uint64_t>(bits) / 6, board, start,
                     goal, options);
}

}  // namespace gridproof
