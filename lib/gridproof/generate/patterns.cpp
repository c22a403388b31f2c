#include "gridproof/generate/patterns.hpp"

#include <algorithm>
#include <vector>

namespace gridproof::patterns {
namespace {

Cell moved(Cell cell, Move move, int times) {
  return {cell.row + times * move.rows, cell.col + times * move.cols};
}

void place_keys(Draft& draft, std::size_t symbols, int most_copies) {
  for (const char symbol : draft.problem.alphabet->extras.substr(0, symbols)) {
    for (int copies = draft.random.between(1, most_copies); copies > 0; --copies) {
      draft.board.set(draft.random.cell(draft.board.size()), symbol);
    }
  }
}

template <class Symbol>
void fill_open_cells(Canvas& canvas, Symbol symbol) {
  for_each_cell(canvas.board.size(), [&](Cell cell) {
    if (canvas.board[cell] == canvas.open) canvas.board.set(cell, symbol());
  });
}

void make_solid(Canvas& canvas) { canvas.board = Board(canvas.board.size(), canvas.wall); }

void dig(Canvas& canvas, Cell cell) { canvas.board.set(cell, canvas.open); }

bool is_solid(const Canvas& canvas, Cell cell) {
  return canvas.board.size().contains(cell) && canvas.board[cell] == canvas.wall;
}

}  // namespace

void scatter_walls(Canvas& canvas, int percent) {
  if (canvas.wall != 0) {
    fill_open_cells(canvas,
                    [&] { return canvas.random.percent(percent) ? canvas.wall : canvas.open; });
  }
}

void scatter_extras(Draft& draft) {
  const Alphabet& alphabet = draft.problem.alphabet;
  if (alphabet->extras.empty()) return;
  if (draft.problem.rules.keys && draft.problem.rules.prices.empty()) {
    const int most = static_cast<int>(
        std::min<std::int64_t>(std::ssize(alphabet->extras), draft.board.size().cells() / 2));
    return place_keys(draft, static_cast<std::size_t>(draft.random.between(0, most)), 2);
  }
  const int percent = draft.random.pick({0, 10, 30, 60, 100});
  fill_open_cells(draft, [&] {
    return draft.random.percent(percent) ? draft.random.pick(alphabet->extras) : alphabet->open;
  });
}

void make_dearest(Draft& draft) {
  const Ruleset& rules = draft.problem.rules;
  if (!rules.prices.empty()) {
    const char dearest = std::ranges::max(rules.prices, {}, &CellPrice::price).symbol;
    fill_open_cells(draft, [&] { return dearest; });
  } else if (rules.keys) {
    place_keys(draft, std::string::npos, 1);
  }
}

void serpentine(Canvas& canvas) {
  const Size size = canvas.board.size();
  for_each_cell(size, [&](Cell cell) {
    const int gap = cell.row % 4 == 1 ? size.cols - 1 : 0;
    if (cell.row % 2 == 1 && cell.col != gap) canvas.board.set(cell, canvas.wall);
  });
  const int last_row = size.rows - 1;
  canvas.corridor = Query{{{0, 0}}, {{last_row, last_row % 4 < 2 ? size.cols - 1 : 0}}};
}

void spiral(Canvas& canvas) {
  make_solid(canvas);
  Cell end;
  dig(canvas, end);
  Move heading{0, 1};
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
  canvas.corridor = Query{{{0, 0}}, {end}};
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
  canvas.corridor = Query{{{0, 0}}, {canvas.board.last_cell()}};
}

void perfect_maze(Canvas& canvas, int wall_thickness) {
  const int pitch = wall_thickness + 1;
  make_solid(canvas);
  const std::vector<Move> moves = four_moves();
  std::vector<Cell> trail{{0, 0}};
  dig(canvas, trail.back());
  std::vector<Move> ways;
  while (!trail.empty()) {
    ways.clear();
    std::ranges::copy_if(moves, std::back_inserter(ways), [&](Move move) {
      return is_solid(canvas, moved(trail.back(), move, pitch));
    });
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Move way = canvas.random.pick(ways);
    for (int step = 1; step <= pitch; ++step) dig(canvas, moved(trail.back(), way, step));
    trail.push_back(moved(trail.back(), way, pitch));
  }
  // The last corner may lie off the lattice; a stub joins it.
  const Cell last = canvas.board.last_cell();
  const Cell node{last.row - last.row % pitch, last.col - last.col % pitch};
  for (int row = node.row; row <= last.row; ++row) dig(canvas, {row, node.col});
  for (int col = node.col; col <= last.col; ++col) dig(canvas, {last.row, col});
  canvas.corridor = Query{{{0, 0}}, {last}};
}

void barriers(Canvas& canvas) {
  const Size size = canvas.board.size();
  for (int count = canvas.random.between(1, 2 + (size.rows + size.cols) / 6); count > 0; --count) {
    const Move along = canvas.random.percent(50) ? Move{0, 1} : Move{1, 0};
    const Cell gap = canvas.random.cell(size);
    const int reach = canvas.random.between(1, std::max(size.rows, size.cols));
    for (int step = -reach; step <= reach; ++step) {
      const Cell cell = moved(gap, along, step);
      if (step != 0 && size.contains(cell)) canvas.board.set(cell, canvas.wall);
    }
  }
}

}  // namespace gridproof::patterns
