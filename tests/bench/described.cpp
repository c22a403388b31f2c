// Problems that gridproof knows only from a description, at their judges' limits.
#include <set>

#include <fmt/format.h>

#include "gridproof/generate/patterns.hpp"
#include "harness.hpp"
#include "inputs.hpp"

namespace bench {
namespace {

using namespace gridproof;

/// `ground` is an open cell and a wall. The first and the last cell are open.
Board scattered(Random& random, int side, std::string_view ground, int wall_percent) {
  Canvas canvas{random, Board({side, side}, ground[0]), ground[0], ground[1]};
  patterns::scatter_walls(canvas, wall_percent);
  canvas.board.set({}, ground[0]);
  canvas.board.set(canvas.board.last_cell(), ground[0]);
  return std::move(canvas.board);
}

Board any_of_symbols(Random& random, int side, std::string_view symbols) {
  Board board({side, side}, symbols[0]);
  for_each_cell(board.size(), [&](Cell cell) { board.set(cell, random.pick(symbols)); });
  return board;
}

template <class Number>
std::string numbers_text(int side, Number number) {
  std::string text;
  for_each_cell({side, side}, [&](Cell cell) {
    text += std::to_string(number(cell));
    text += cell.col == side - 1 ? '\n' : ' ';
  });
  return text;
}

std::string any_point(Random& random, int side) {
  const Cell cell = random.cell({side, side});
  return fmt::format("{} {}", cell.row + 1, cell.col + 1);
}

std::string boj1600(Random& random) {
  return "30\n200 200\n" + rows_text(scattered(random, 200, "01", 20), true);
}

std::string typical90_043(Random& random) {
  return "1000 1000\n1 1\n1000 1000\n" + rows_text(scattered(random, 1000, ".#", 25));
}

/// Two fences stand around the goal, so all else is reached before it.
std::string arc005c(Random& random) {
  Board board = scattered(random, 500, ".#", 30);
  for_each_cell({3, 3}, [&](Cell cell) { board.set({497 + cell.row, 497 + cell.col}, '#'); });
  board.set({}, 's');
  board.set(board.last_cell(), 'g');
  return "500 500\n" + rows_text(board);
}

std::string uva929(Random& random) {
  std::string text = "5\n";
  for (int count = 0; count < 5; ++count) {
    text += "999\n999\n" + rows_text(any_of_symbols(random, 999, "0123456789"), true);
  }
  return text;
}

/// The monster is a step behind and the only exit is far off, so both searches cover the board.
std::string cses1194(Random& random) {
  Board board = scattered(random, 1000, ".#", 25);
  for_each_cell(board.size(), [&](Cell cell) {
    if (cell.row % 999 == 0 || cell.col % 999 == 0) board.set(cell, '#');
  });
  board.set({1, 1}, 'M');
  board.set({2, 1}, '#');
  board.set({1, 2}, 'A');
  board.set({999, 998}, '.');
  return "1000 1000\n" + rows_text(board);
}

std::string agc033a(Random& random) {
  Board board({1000, 1000}, '.');
  for (int count = 0; count < 1000; ++count) board.set(random.cell(board.size()), '#');
  return "1000 1000\n" + rows_text(board);
}

/// Near the threshold of percolation, there are regions of every size.
std::string boj1926(Random& random) {
  return "500 500\n" + rows_text(scattered(random, 500, "10", 40), true);
}

std::string edpc_h(Random& random) {
  return "1000 1000\n" + rows_text(scattered(random, 1000, ".#", 10));
}

std::string abc170f(Random& random) {
  return "1000 1000 100\n1 1 1000 1000\n" + rows_text(scattered(random, 1000, ".@", 1));
}

std::string ccski(Random& random) {
  const std::string heights =
      numbers_text(500, [&](Cell) { return random.between(0, 1'000'000'000); });
  return "500 500\n" + heights + rows_text(scattered(random, 500, "01", 10), true);
}

/// The best jump saves only a little on the walk, so no search can stop early.
std::string cf1520g(Random& random) {
  const Board board = scattered(random, 2000, ".#", 20);
  return "2000 2000 260000\n" + numbers_text(2000, [&](Cell cell) {
           if (board[cell] == '#') return -1;
           const bool is_end = cell == Cell{} || cell == board.last_cell();
           return is_end || random.percent(75) ? 0 : random.between(500'000'000, 1'000'000'000);
         });
}

/// The target's row is clear, so that it is not walled in.
std::string boj14940(Random& random) {
  Board board = scattered(random, 1000, "10", 25);
  for (int col = 0; col < 1000; ++col) board.set({500, col}, col == 500 ? '2' : '1');
  return "1000 1000\n" + rows_text(board, true);
}

/// A chessboard with flaws: one region of most cells, and many small ones.
std::string p1141(Random& random) {
  Board board({1000, 1000}, '0');
  for_each_cell(board.size(), [&](Cell cell) {
    if (((cell.row + cell.col) % 2 == 0) != random.percent(25)) board.set(cell, '1');
  });
  std::string text = "1000 100000\n" + rows_text(board);
  for (int count = 0; count < 100'000; ++count) text += any_point(random, 1000) + '\n';
  return text;
}

std::string crucible(Random& random) { return rows_text(any_of_symbols(random, 141, "123456789")); }

/// The rocks lie in 50 bands of 20 rows and as many of columns, or few slides would meet one.
std::string abc241f(Random& random) {
  const auto line = [](Cell cell) {
    const auto spread = [](int index) { return index / 20 * 20'000'000 + index % 20 + 1; };
    return fmt::format("{} {}\n", spread(cell.row), spread(cell.col));
  };
  const Cell start{10, 10};
  const Cell goal{990, 990};
  const Cell stop{990, 991};
  std::string text = "1000000000 1000000000 100000\n" + line(start) + line(goal) + line(stop);
  for (std::set<Cell> taken{start, goal, stop}; taken.size() < 100'002;) {
    const Cell rock = random.cell({1000, 1000});
    if (taken.insert(rock).second) text += line(rock);
  }
  return text;
}

std::string uva11573(Random& random) {
  std::string text = "1000 1000\n" + rows_text(any_of_symbols(random, 1000, "01234567")) + "50\n";
  for (int count = 0; count < 100; ++count) {
    text += any_point(random, 1000) + (count % 2 == 0 ? ' ' : '\n');
  }
  return text;
}

struct Entry {
  std::string problem;
  std::string label;
  std::string (*make)(Random&);
  /// What the baseline prints if there is no route, in which case another input is made.
  std::string no_route = {};
};

const std::vector<Entry> entries{{"boj1600", "200 × 200, 30 jumps", boj1600, "-1\n"},
                                 {"typical90_043", "1000 × 1000, 25% walls", typical90_043, "-2\n"},
                                 {"arc005c", "500 × 500, 30% fences", arc005c, "NO\n"},
                                 {"uva929", "5 of 999 × 999", uva929},
                                 {"cses1194", "1000 × 1000, one exit", cses1194, "NO\n"},
                                 {"agc033a", "1000 × 1000, 1000 starts", agc033a},
                                 {"boj1926", "500 × 500, 60% painted", boj1926},
                                 {"edpc_h", "1000 × 1000, 10% walls", edpc_h, "0\n"},
                                 {"abc170f", "1000 × 1000, strokes of 100", abc170f, "-1\n"},
                                 {"usaco-ccski", "500 × 500", ccski},
                                 {"cf1520g", "2000 × 2000, 20% portals", cf1520g, "-1\n"},
                                 {"boj14940", "1000 × 1000, 25% walls", boj14940},
                                 {"p1141", "1000 × 1000, 100000 queries", p1141},
                                 {"aoc2023-17b", "141 × 141", crucible},
                                 {"abc241f", "100000 rocks", abc241f, "-1\n"},
                                 {"uva11573", "1000 × 1000, 50 queries", uva11573}};

}  // namespace

void described(Harness& harness) {
  // A description that is solved in the plainest way may take hours, which is a result too.
  constexpr unsigned most_seconds = 20;
  harness.print_heading("Descriptions, at their judges' limits",
                        {"Problem", "Input", "Baseline, ms", "gridproof, ms", "Ratio (target)"});
  for (const Entry& entry : entries) {
    const Words baseline{harness.baseline(entry.problem)};
    std::string input;
    do {
      input = harness.input("described " + entry.problem, entry.make(harness.random()));
    } while (harness.ask(baseline, input) == entry.no_route);

    const std::string path =
        GRIDPROOF_SOURCE_DIR "/tests/bench/described/" + entry.problem + ".problem";
    const auto timings =
        harness.try_race({baseline, harness.program({"solve", path})}, input, most_seconds);
    // To judge an output, `check` must solve the input too.
    const bool is_solved = timings[1].failure.empty();
    if (is_solved) harness.judge({path}, input, timings);
    harness.print_row(
        {entry.problem, entry.label, milliseconds(timings[0]), milliseconds(timings[1]),
         is_solved ? ratio(timings[0].seconds / timings[1].seconds, 1.0 / 3) : "MISSES"},
        {timings[1]});
  }
}

}  // namespace bench
