#include "gridproof/core/size_reader.hpp"

#include "gridproof/core/text.hpp"

namespace gridproof {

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

}  // namespace gridproof
