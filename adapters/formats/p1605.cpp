#include "formats/common.hpp"

namespace gridproof::formats {
namespace {

constexpr Range obstacle_count{1, 10};

Case read_case(TextReader& reader, const Alphabet& alphabet) {
  const Size size = read_size(reader);
  reader.memory.require(static_cast<std::uint64_t>(size.cells()), "the board");
  const int obstacles = reader.read_int("the number of obstacles", 0, unlimited);
  if (obstacles > obstacle_count.most) {
    reader.mark_nonstandard(reader.last_position(), "too many obstacles");
  }
  const auto cell = [&] { return read_cell(reader, size, AxisOrder::row_first, 1); };
  const Cell start = cell();
  Case item = case_between(Board(size, alphabet->open), start, cell());
  for (int obstacle = 0; obstacle < obstacles; ++obstacle) item.board.set(cell(), alphabet->wall);
  return item;
}

void write_case(std::string& text, const Alphabet& alphabet, const Case& item) {
  const std::vector<Cell> obstacles = item.board.find(alphabet->wall);
  append(text, "{} {} {}\n", item.board.rows(), item.board.cols(), obstacles.size());
  write_ends(text, item.queries.front(), AxisOrder::row_first, 1);
  text += '\n';
  for (const Cell obstacle : obstacles) append(text, "{} {}\n", obstacle.row + 1, obstacle.col + 1);
}

}  // namespace

Problem p1605() {
  return {
      .name = "p1605",
      .judge = {.compare = Compare::tokens},
      .statement =
          {.title = "Count the routes that repeat no cell",
           .rules = "Walk from the start to the goal, a step to one of the four neighbours at a "
                    "time, around obstacles and through no cell twice.",
           .input =
               "N M T, then SX SY FX FY (row first, from 1), then T obstacles as row and column.",
           .output = "The number of routes; 0 if the goal is an obstacle."},
      .rules = puzzles::maze('#'),
      .question = Question::count_simple_routes,
      .limits = {.rows = {1, 5},
                 .cols = {1, 5},
                 .goals = {Footing::anything},
                 .ends_may_coincide = true,
                 .walls = obstacle_count},
      .read_case = read_case,
      .write_case = write_case,
      .write_answers = write_count,
  };
}

}  // namespace gridproof::formats
