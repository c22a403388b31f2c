#include "gridproof/generate/patterns.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace gridproof::patterns {
namespace {

struct Heading {
  int rows;
  int cols;
};

Cell moved(Cell cell, Heading move, int times) {
  return {cell.row + times * move.rows, cell.col + times * move.cols};
}

void make_solid(Canvas& canvas) { canvas.board = Board(canvas.board.size(), canvas.wall); }

void dig(Canvas& canvas, Cell cell) { canvas.board.set(cell, canvas.open); }

bool is_solid(const Canvas& canvas, Cell cell) {
  return canvas.board.size().contains(cell) && canvas.board[cell] == canvas.wall;
}

}  // namespace

void scatter_walls(Canvas& canvas, int percent) {
  if (canvas.wall == 0) return;
  for_each_cell(canvas.board.size(), [&](Cell cell) {
    if (canvas.random.percent(percent)) canvas.board.set(cell, canvas.wall);
  });
}

void serpentine(Canvas& canvas) {
  const Size size = canvas.board.size();
  for_each_cell(size, [&](Cell cell) {
    const int gap = cell.row % 4 == 1 ? size.cols - 1 : 0;
    if (cell.row % 2 == 1 && cell.col != gap) canvas.board.set(cell, canvas.wall);
  });
  const int last_row = size.rows - 1;
  canvas.corridor = Corridor{{0, 0}, {last_row, last_row % 4 < 2 ? size.cols - 1 : 0}};
}

void spiral(Canvas& canvas) {
  make_solid(canvas);
  Cell end;
  dig(canvas, end);
  Heading heading{0, 1};
  for (int turns_in_place = 0; turns_in_place < 2;) {
    const Cell beyond = moved(end, heading, 2);
    if (is_solid(canvas, moved(end, heading, 1)) &&
        (is_solid(canvas, beyond) || !canvas.board.size().contains(beyond))) {
      end = moved(end, heading, 1);
      dig(canvas, end);
      turns_in_place = 0;
    } else {
      heading = {heading.cols, -heading.rows};
      ++turns_in_place;
    }
  }
  canvas.corridor = Corridor{{0, 0}, end};
}

void zigzag(Canvas& canvas) {
  // Diagonal walls need only every third cell, and force a turn at every step.
  const Size size = canvas.board.size();
  for_each_cell(size, [&](Cell cell) {
    const int diagonal = cell.row + cell.col;
    const bool at_upper_end = cell.row == 0 || cell.col == size.cols - 1;
    const bool at_lower_end = cell.col == 0 || cell.row == size.rows - 1;
    if (diagonal % 3 == 2 && !(diagonal % 2 == 0 ? at_upper_end : at_lower_end)) {
      canvas.board.set(cell, canvas.wall);
    }
  });
  canvas.corridor = Corridor{{0, 0}, canvas.board.last_cell()};
}

void perfect_maze(Canvas& canvas, int wall_thickness) {
  const int pitch = wall_thickness + 1;
  make_solid(canvas);
  constexpr std::array<Heading, 4> moves{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
  std::vector<Cell> trail{{0, 0}};
  dig(canvas, trail.back());
  std::vector<Heading> ways;
  while (!trail.empty()) {
    ways.clear();
    std::ranges::copy_if(moves, std::back_inserter(ways), [&](Heading move) {
      return is_solid(canvas, moved(trail.back(), move, pitch));
    });
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Heading way = canvas.random.pick(ways);
    for (int step = 1; step <= pitch; ++step) dig(canvas, moved(trail.back(), way, step));
    trail.push_back(moved(trail.back(), way, pitch));
  }
  // The last corner may lie off the lattice; a stub joins it.
  const Cell last = canvas.board.last_cell();
  const Cell node{last.row - last.row % pitch, last.col - last.col % pitch};
  for (int row = node.row; row <= last.row; ++row) dig(canvas, {row, node.col});
  for (int col = node.col; col <= last.col; ++col) dig(canvas, {last.row, col});
  canvas.corridor = Corridor{{0, 0}, last};
}

void maze_with_loops(Canvas& canvas) {
  perfect_maze(canvas);
  for (std::int64_t holes = 1 + canvas.board.size().cells() / 12; holes > 0; --holes) {
    dig(canvas, canvas.random.cell(canvas.board.size()));
  }
  canvas.corridor.reset();
}

void barriers(Canvas& canvas) {
  const Size size = canvas.board.size();
  for (int count = canvas.random.between(1, 2 + (size.rows + size.cols) / 6); count > 0; --count) {
    const Heading along = canvas.random.percent(50) ? Heading{0, 1} : Heading{1, 0};
    const Cell gap = canvas.random.cell(size);
    const int reach = canvas.random.between(1, std::max(size.rows, size.cols));
    for (int step = -reach; step <= reach; ++step) {
      const Cell cell = moved(gap, along, step);
      if (step != 0 && size.contains(cell)) canvas.board.set(cell, canvas.wall);
    }
  }
}

}  // namespace gridproof::patterns
