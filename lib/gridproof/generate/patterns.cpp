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
void fill_open_cells(Draft& draft, Symbol symbol) {
  for_each_cell(draft.board.size(), [&](Cell cell) {
    if (draft.board[cell] == draft.problem.alphabet->open) draft.board.set(cell, symbol());
  });
}

void make_solid(Draft& draft) {
  draft.board = Board(draft.board.size(), draft.problem.alphabet->wall);
}

void dig(Draft& draft, Cell cell) { draft.board.set(cell, draft.problem.alphabet->open); }

bool is_solid(const Draft& draft, Cell cell) {
  return draft.board.size().contains(cell) && draft.board[cell] == draft.problem.alphabet->wall;
}

}  // namespace

void scatter_walls(Draft& draft, int percent) {
  const Alphabet& alphabet = draft.problem.alphabet;
  if (alphabet->wall != 0) {
    fill_open_cells(
        draft, [&] { return draft.random.percent(percent) ? alphabet->wall : alphabet->open; });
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

void serpentine(Draft& draft) {
  const Size size = draft.board.size();
  for_each_cell(size, [&](Cell cell) {
    const int gap = cell.row % 4 == 1 ? size.cols - 1 : 0;
    if (cell.row % 2 == 1 && cell.col != gap) draft.board.set(cell, draft.problem.alphabet->wall);
  });
  const int last_row = size.rows - 1;
  draft.corridor = Query{{{0, 0}}, {{last_row, last_row % 4 < 2 ? size.cols - 1 : 0}}};
}

void spiral(Draft& draft) {
  make_solid(draft);
  Cell end;
  dig(draft, end);
  Move heading{0, 1};
  for (int turns_in_place = 0; turns_in_place < 2;) {
    const Cell beyond = moved(end, heading, 2);
    if (is_solid(draft, moved(end, heading, 1)) &&
        (is_solid(draft, beyond) || !draft.board.size().contains(beyond))) {
      end = moved(end, heading, 1);
      dig(draft, end);
      turns_in_place = 0;
    } else {
      heading = {heading.cols, -heading.rows};
      ++turns_in_place;
    }
  }
  draft.corridor = Query{{{0, 0}}, {end}};
}

void zigzag(Draft& draft) {
  // Diagonal walls need only every third cell, and force a turn at every step.
  const Size size = draft.board.size();
  for_each_cell(size, [&](Cell cell) {
    const int diagonal = cell.row + cell.col;
    const bool at_upper_end = cell.row == 0 || cell.col == size.cols - 1;
    const bool at_lower_end = cell.col == 0 || cell.row == size.rows - 1;
    if (diagonal % 3 == 2 && !(diagonal % 2 == 0 ? at_upper_end : at_lower_end)) {
      draft.board.set(cell, draft.problem.alphabet->wall);
    }
  });
  draft.corridor = Query{{{0, 0}}, {draft.board.last_cell()}};
}

void perfect_maze(Draft& draft, int wall_thickness) {
  const int pitch = wall_thickness + 1;
  make_solid(draft);
  const std::vector<Move> moves = four_moves();
  std::vector<Cell> trail{{0, 0}};
  dig(draft, trail.back());
  std::vector<Move> ways;
  while (!trail.empty()) {
    ways.clear();
    std::ranges::copy_if(moves, std::back_inserter(ways), [&](Move move) {
      return is_solid(draft, moved(trail.back(), move, pitch));
    });
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const Move way = draft.random.pick(ways);
    for (int step = 1; step <= pitch; ++step) dig(draft, moved(trail.back(), way, step));
    trail.push_back(moved(trail.back(), way, pitch));
  }
  // The last corner may lie off the lattice; a stub joins it.
  const Cell last = draft.board.last_cell();
  const Cell node{last.row - last.row % pitch, last.col - last.col % pitch};
  for (int row = node.row; row <= last.row; ++row) dig(draft, {row, node.col});
  for (int col = node.col; col <= last.col; ++col) dig(draft, {last.row, col});
  draft.corridor = Query{{{0, 0}}, {last}};
}

void barriers(Draft& draft) {
  const Size size = draft.board.size();
  for (int count = draft.random.between(1, 2 + (size.rows + size.cols) / 6); count > 0; --count) {
    const Move along = draft.random.percent(50) ? Move{0, 1} : Move{1, 0};
    const Cell gap = draft.random.cell(size);
    const int reach = draft.random.between(1, std::max(size.rows, size.cols));
    for (int step = -reach; step <= reach; ++step) {
      const Cell cell = moved(gap, along, step);
      if (step != 0 && size.contains(cell)) draft.board.set(cell, draft.problem.alphabet->wall);
    }
  }
}

}  // namespace gridproof::patterns
