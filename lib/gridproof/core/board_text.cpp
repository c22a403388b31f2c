#include "gridproof/core/board_text.hpp"

#include <utility>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/row_reader.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// Sorts the markers into starts and goals. Where one symbol marks both, the first is the start.
Query marked_query(TextReader& reader, const Alphabet& alphabet, const BoardLayout& layout,
                   const std::vector<Marker>& markers, Position board_start) {
  Query query;
  for (const Marker& marker : markers) {
    const bool is_start = marker.symbol == alphabet->start &&
                          (marker.symbol != alphabet->goal || query.starts.empty());
    auto& ends = is_start ? query.starts : query.goals;
    if (!ends.empty() && !(is_start && layout.many_starts)) {
      reader.fail(marker.position,
                  formatted("one {} '{}'", is_start ? "start" : "goal", marker.symbol), "another");
    }
    ends.push_back(marker.cell);
  }
  const Position where = markers.empty() ? board_start : markers.front().position;
  if (query.starts.empty()) {
    reader.fail(where, formatted("a start '{}'", alphabet->start),
                markers.empty() ? "none" : "only a goal");
  }
  if (query.goals.empty()) {
    reader.fail(where, formatted("a goal '{}'", alphabet->goal), "only a start");
  }
  return query;
}

}  // namespace

void require_readable(const TextReader& reader, Position where, std::int64_t rows,
                      std::int64_t cols) {
  if (rows > max_cells || rows * cols > max_cells) {
    reader.fail(where, "a board within the limit of 2^30 cells", formatted("{} × {}", rows, cols));
  }
}

Size read_size(TextReader& reader, AxisOrder order) {
  const auto read_side = [&](bool rows) {
    return reader.read_int(rows ? "the number of rows" : "the number of columns", 1, max_cells);
  };
  const bool row_first = order == AxisOrder::row_first;
  const int first = read_side(row_first);
  const Position where = reader.last_position();
  const int second = read_side(!row_first);
  require_readable(reader, where, first, second);
  return row_first ? Size{first, second} : Size{second, first};
}

Size read_square_size(TextReader& reader) {
  const int side = reader.read_int("the side of the board", 1, max_cells);
  require_readable(reader, reader.last_position(), side, side);
  return {side, side};
}

Cell read_cell(TextReader& reader, Size size, AxisOrder order, int first) {
  const auto row = [&] {
    return reader.read_int("a row on the board,", first, size.rows - 1 + first) - first;
  };
  const auto col = [&] {
    return reader.read_int("a column on the board,", first, size.cols - 1 + first) - first;
  };
  if (order == AxisOrder::row_first) return {row(), col()};
  const int column = col();
  return {row(), column};
}

bool skip_zeros(TextReader& reader, int count) {
  if (reader.peek_word() != "0") return false;
  while (count-- > 0) reader.expect_word("0");
  return true;
}

Case read_board(TextReader& reader, const Alphabet& alphabet, const BoardLayout& layout) {
  if (layout.size) {
    reader.memory.require(static_cast<std::uint64_t>(layout.size->cells()), "the board");
    reader.end_line();
  }
  const Position start = reader.position();
  RowReader rows(reader, alphabet, layout.many_starts);
  Case item{layout.size ? rows.read(*layout.size, layout.floors) : rows.read_unsized(), {}};
  if (layout.size) rows.reject_extra_row(*layout.size);
  const bool unmarked = alphabet->start == 0 || (layout.markers_optional && rows.markers().empty());
  if (unmarked && alphabet->start != 0) {
    reader.mark_nonstandard(start, "the start and the goal are not marked");
  }
  item.queries.push_back(unmarked ? corner_to_corner(item.board)
                                  : marked_query(reader, alphabet, layout, rows.markers(), start));
  return item;
}

Case read_sized_board(TextReader& reader, const Alphabet& alphabet) {
  return read_board(reader, alphabet, {.size = read_size(reader)});
}

Query corner_to_corner(const Board& board) { return {{Cell{}}, {board.last_cell()}}; }

void write_rows(std::string& text, const Alphabet& alphabet, const Case& item) {
  const Board& board = item.board;
  const auto width = static_cast<std::size_t>(board.cols());
  const std::size_t first = text.size();
  for (int row = 0; row < board.rows(); ++row) {
    if (row > 0 && row % board.rows_per_floor() == 0) text += '\n';
    board.is_uniform() ? text.append(width, board[{}]) : text.append(board.row(row));
    text += '\n';
  }
  const auto mark = [&](const std::vector<Cell>& ends, char marker) {
    for (const Cell end : ends) {
      const auto row = static_cast<std::size_t>(end.row);
      text[first + row * (width + 1) +
           static_cast<std::size_t>(end.row / board.rows_per_floor() + end.col)] = marker;
    }
  };
  if (alphabet->start != 0) mark(item.queries.front().starts, alphabet->start);
  if (alphabet->goal != 0) mark(item.queries.front().goals, alphabet->goal);
}

void write_ends(std::string& text, const Query& query, AxisOrder order, int first) {
  const auto pair = [&](Cell cell) {
    if (order == AxisOrder::column_first) std::swap(cell.row, cell.col);
    return formatted("{} {}", cell.row + first, cell.col + first);
  };
  append(text, "{} {}", pair(query.starts.front()), pair(query.goals.front()));
}

void write_sized_board(std::string& text, const Alphabet& alphabet, const Case& item) {
  append(text, "{} {}\n", item.board.rows(), item.board.cols());
  write_rows(text, alphabet, item);
}

}  // namespace gridproof
