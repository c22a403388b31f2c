#include "inputs.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "gridproof/generate/patterns.hpp"

namespace bench {
namespace {

using namespace gridproof;

struct Trip {
  Cell start;
  Cell goal;
};

struct Sketch {
  Board board;
  std::vector<Trip> trips = {};
};

struct Format {
  std::string_view problem;
  std::string (*write_case)(const Sketch&);
  /// An open cell and a wall.
  std::string_view ground = ".#";
  /// What the start and the goal hold. With a ?, the goal may hold anything but a wall.
  std::string_view ends = "..";
  std::string_view extras = {};
  /// Each of these is put on one cell.
  std::string_view singles = {};
  /// Whether the number of cases comes first.
  bool is_counted = false;
  std::string_view between_cases = {};
  std::string_view last_line = {};
  Words options = {};
};

std::string sized_case(const Sketch& item) {
  return fmt::format("{} {}\n{}", item.board.rows(), item.board.cols(), rows_text(item.board));
}

std::string width_first_case(const Sketch& item) {
  return fmt::format("{} {}\n{}", item.board.cols(), item.board.rows(), rows_text(item.board));
}

std::string square_case(const Sketch& item) {
  return fmt::format("{}\n{}", item.board.rows(), rows_text(item.board));
}

std::string columns_first(const Trip& trip) {
  return fmt::format("{} {} {} {}\n", trip.start.col + 1, trip.start.row + 1, trip.goal.col + 1,
                     trip.goal.row + 1);
}

std::string segments_case(const Sketch& item) {
  std::string text = width_first_case(item);
  for (const Trip& trip : item.trips) text += columns_first(trip);
  return text + "0 0 0 0\n";
}

std::string knight_case(const Sketch& item) {
  const auto [start, goal] = item.trips.front();
  return fmt::format("{}\n{} {}\n{} {}\n", item.board.rows(), start.row, start.col, goal.row,
                     goal.col);
}

std::string chess_case(const Sketch& item) {
  const auto [start, goal] = item.trips.front();
  return fmt::format("{:c}{} {:c}{}\n", 'a' + start.col, start.row + 1, 'a' + goal.col,
                     goal.row + 1);
}

std::string dungeon_case(const Sketch& item) {
  const Board& board = item.board;
  std::string text =
      fmt::format("{} {} {}\n", board.floors(), board.rows_per_floor(), board.cols());
  for (int row = 0; row < board.rows(); ++row) {
    text += board.row(row);
    text += (row + 1) % board.rows_per_floor() == 0 ? "\n\n" : "\n";
  }
  return text;
}

std::string turns_case(const Sketch& item) {
  return sized_case(item) + "10 " + columns_first(item.trips.front());
}

std::string deadline_case(const Sketch& item) {
  return fmt::format("{} {} 1001\n{}", item.board.rows(), item.board.cols(), rows_text(item.board));
}

std::string obstacles_case(const Sketch& item) {
  const std::vector<Cell> walls = item.board.find('#');
  const auto [start, goal] = item.trips.front();
  std::string text =
      fmt::format("{} {} {}\n{} {} {} {}\n", item.board.rows(), item.board.cols(), walls.size(),
                  start.row + 1, start.col + 1, goal.row + 1, goal.col + 1);
  for (const Cell wall : walls) text += fmt::format("{} {}\n", wall.row + 1, wall.col + 1);
  return text;
}

const Format& format_of(std::string_view problem) {
  static const std::vector<Format> formats{
      {"maze", sized_case, ".#", "SG"},
      {"fights", sized_case, ".X", ".?", "123456789"},
      {.problem = "segments",
       .write_case = segments_case,
       .ground = " X",
       .ends = "XX",
       .last_line = "0 0\n"},
      {.problem = "knight", .write_case = knight_case, .is_counted = true},
      {"lattice", sized_case},
      {"uva439", chess_case},
      {.problem = "uva532", .write_case = dungeon_case, .ends = "SE", .last_line = "0 0 0\n"},
      {"cses1193", sized_case, ".#", "AB"},
      {"cses1638", square_case, ".*"},
      {"boj2178", sized_case, "10", "11"},
      {"boj2206", sized_case, "01", "00"},
      {"boj6087", width_first_case, ".*", "CC"},
      {.problem = "hdu1728", .write_case = turns_case, .ground = ".*", .is_counted = true},
      {"hdu1242", sized_case, ".#", "ra", "x"},
      {.problem = "hdu1429",
       .write_case = deadline_case,
       .ground = ".*",
       .ends = "@^",
       .singles = "aAbBcCdDeEfFgGhHiIjJ",
       .between_cases = "\n"},
      {"p1605", obstacles_case},
      {.problem = "grid",
       .write_case = sized_case,
       .ends = "SG",
       .extras = "0123456789",
       .options = {"--moves", "8", "--cost", "digits"}}};
  const auto found = std::ranges::find(formats, problem, &Format::problem);
  require(found != formats.end(), fmt::format("{} has a format", problem));
  return *found;
}

Board make_board(const Format& format, const Recipe& recipe, Random& random) {
  const char open = format.ground[0];
  const Size size{recipe.size.rows * recipe.floors, recipe.size.cols};
  Canvas canvas{random, Board(size, open, recipe.floors), open, format.ground[1]};
  if (recipe.perfect_maze) patterns::perfect_maze(canvas);
  if (recipe.wall_percent > 0) patterns::scatter_walls(canvas, recipe.wall_percent);
  for (const char symbol : format.singles) canvas.board.set(random.cell(size), symbol);
  for_each_cell(recipe.extra_percent > 0 ? size : Size{}, [&](Cell cell) {
    if (canvas.board[cell] == open && random.percent(recipe.extra_percent)) {
      canvas.board.set(cell, random.pick(format.extras));
    }
  });
  return std::move(canvas.board);
}

Sketch make_sketch(const Format& format, const Recipe& recipe, Random& random) {
  Sketch item{make_board(format, recipe, random)};
  Board& board = item.board;
  // An open chessboard stays uniform, and takes no memory.
  const auto put = [&](Cell cell, char symbol) {
    if (board[cell] != symbol) board.set(cell, symbol);
  };
  while (std::ssize(item.trips) < recipe.queries) {
    const Trip trip = recipe.random_ends
                          ? Trip{random.cell(board.size()), random.cell(board.size())}
                          : Trip{{}, board.last_cell()};
    if (trip.start == trip.goal) continue;
    item.trips.push_back(trip);
    put(trip.start, format.ends[0]);
    if (format.ends[1] != '?') {
      put(trip.goal, format.ends[1]);
    } else if (board[trip.goal] == format.ground[1]) {
      put(trip.goal, format.ground[0]);
    }
  }
  return item;
}

std::string framed(const Format& format, int count, const std::string& cases) {
  return fmt::format("{}{}{}", format.is_counted ? fmt::format("{}\n", count) : "", cases,
                     format.last_line);
}

bool has_route(const Harness& harness, const Format& format, const std::string& one_case) {
  Words solve = harness.program({"solve", std::string(format.problem), "--json"});
  solve.insert(solve.end(), format.options.begin(), format.options.end());
  const std::string answer =
      harness.ask(solve, harness.file("candidate", framed(format, 1, one_case)));
  return std::ranges::none_of(
      Words{R"("cost":null)", R"("count":0)", R"("count":"0")"},
      [&](const std::string& sign) { return answer.find(sign) != std::string::npos; });
}

}  // namespace

std::string make_input(Harness& harness, std::string_view problem, const Recipe& recipe) {
  const Format& format = format_of(problem);
  std::string cases;
  for (int count = 0; count < recipe.cases;) {
    const std::string text = format.write_case(make_sketch(format, recipe, harness.random()));
    // A walled-in corner would be over before it began.
    if (!recipe.random_ends && recipe.wall_percent > 0 && !has_route(harness, format, text)) {
      continue;
    }
    if (count++ > 0) cases += format.between_cases;
    cases += text;
  }
  return framed(format, recipe.cases, cases);
}

Words problem_words(std::string_view problem) {
  Words words = format_of(problem).options;
  words.emplace(words.begin(), problem);
  return words;
}

std::string rows_text(const Board& board, bool spaced) {
  std::string text;
  for_each_cell(board.size(), [&](Cell cell) {
    if (spaced && cell.col > 0) text += ' ';
    text += board[cell];
    if (cell.col == board.cols() - 1) text += '\n';
  });
  return text;
}

}  // namespace bench
