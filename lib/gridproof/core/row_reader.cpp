#include "gridproof/core/row_reader.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "gridproof/core/list_reader.hpp"
#include "gridproof/core/size_reader.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

bool is_line_of_numbers(std::string_view line) {
  return std::ranges::any_of(line, is_gap) &&
         std::ranges::all_of(line, [](char c) { return is_digit(c) || is_gap(c); });
}

}  // namespace

Size RowReader::read(Size size, int floors) {
  if (const auto line = peek_row(); floors == 1 && line && is_list(*line)) return read_listed(size);
  const auto width = static_cast<std::size_t>(size.cols);
  reserve_large(symbols_, symbols_.size() +
                              std::min(static_cast<std::uint64_t>(size.cells()), reader_.size()));
  while (rows_read_ < size.rows) {
    const auto line = peek_row();
    const auto cells = line ? cells_of(*line) : std::nullopt;
    const bool fits =
        cells && (spaces_are_cells() ? cells->size() <= width : cells->size() == width);
    if (!fits) fail_at_row(size, floors == 1);
    accept(*line, *cells);
    symbols_.append(width - cells->size(), ' ');
  }
  return size;
}

Size RowReader::read_unsized() {
  if (spaces_are_cells()) return read_ragged();
  if (reader_.at_end()) reader_.fail("a board");
  if (is_list(*peek_row())) return read_listed(std::nullopt);
  reserve_large(symbols_, std::min<std::uint64_t>(reader_.size(), max_cells));
  for (auto line = peek_row();
       line && !std::ranges::all_of(*line, is_gap) && !is_wrapping(*line);) {
    const auto cells = cells_of(*line);
    if (!cells) fail_at_unknown(*line);
    if (cells->data() != line->data()) reject_uneven_spaces(*line);
    if (rows_read_ > 0 && cells->size() != widest_) {
      fail_at_row({rows_read_ + 1, static_cast<int>(widest_)}, false);
    }
    if (std::ssize(symbols_) + std::ssize(*cells) > max_cells) {
      reader_.fail(reader_.position(), "a board of at most 2^30 cells", "more");
    }
    accept(*line, *cells);
    line = reader_.peek_line();
    if (line) line = trim_right(*line);
  }
  return {rows_read_, static_cast<int>(widest_)};
}

Size RowReader::read_ragged() {
  const auto is_row = [](std::string_view line) { return !line.empty() && !is_wrapping(line); };
  while (reader_.peek_line() && !is_row(*reader_.peek_line())) reader_.read_line();
  if (!reader_.peek_line()) reader_.fail("a board");
  if (is_list(*peek_row())) return read_listed(std::nullopt);
  std::vector<std::string> rows;
  for (auto line = reader_.peek_line(); line && is_row(*line); line = reader_.peek_line()) {
    const auto cells = cells_of(*line);
    if (!cells) fail_at_unknown(*line);
    const auto width = static_cast<std::int64_t>(std::max(widest_, cells->size()));
    require_readable(reader_, reader_.position(), rows_read_ + 1, width);
    reader_.memory.require(
        (rows.size() + 1) * (2 * static_cast<std::size_t>(width) + sizeof(std::string)),
        "the board");
    accept(*line, *cells);
    rows.push_back(std::exchange(symbols_, {}));
  }
  for (const std::string& row : rows) symbols_.append(row).append(widest_ - row.size(), ' ');
  return {rows_read_, static_cast<int>(widest_)};
}

bool RowReader::is_list(std::string_view line) const {
  line = trim_left(line);
  return !line.empty() && is_opening_bracket(line.front()) && alphabet_.read(line.front()) == 0;
}

Size RowReader::read_listed(std::optional<Size> size) {
  const Passage passage = take_list(reader_);
  const std::vector<CellRow> rows = read_even_list(passage, size);
  for (const CellRow& row : rows) {
    respelled_.clear();
    for (std::size_t col = 0; col < row.size(); ++col) {
      respelled_ += symbol_of(row[col]);
      if (respelled_.back() == 0) passage.fail(row[col], expected_cell(), excerpt(row[col]));
    }
    add_row(respelled_, [&](std::size_t col) { return passage.position(row[col]); });
  }
  return {rows_read_, static_cast<int>(widest_)};
}

std::optional<std::string_view> RowReader::peek_row() {
  if (!spaces_are_cells() && reader_.at_end()) return std::nullopt;
  const auto line = reader_.peek_line();
  return line ? std::optional(trim_right(*line)) : std::nullopt;
}

CellRow RowReader::split(std::string_view line) const {
  const CellRow fields = split_fields(line, separator_in(line).value_or(','));
  const auto lone = lone_field(fields);
  std::vector<std::string_view> cells;
  const CellRow typed = lone ? CellRow(trim_right(*lone)) : fields;
  for (std::size_t index = 0; index < typed.size(); ++index) {
    const std::string_view cell = typed[index];
    // An empty field between two cells stays, so that no row closes up unnoticed.
    const bool is_spacing = lone ? is_blank(cell.front()) : cell.empty() && cells.empty();
    if (spaces_are_cells() || !is_spacing) cells.push_back(cell);
  }
  while (!cells.empty() && is_empty_cell(cells.back())) cells.pop_back();
  return {line, std::move(cells)};
}

char RowReader::symbol_of(std::string_view cell) const {
  return cell.size() > 1 ? '\0' : alphabet_.read(cell.empty() ? ' ' : cell.front());
}

std::string RowReader::expected_cell() const {
  return "a cell, one of " + excerpt(alphabet_.all());
}

std::optional<std::string_view> RowReader::cells_of(std::string_view line) {
  if (alphabet_.spells(line)) return line;
  const CellRow row = split(line);
  respelled_.clear();
  for (std::size_t col = 0; col < row.size(); ++col) respelled_ += symbol_of(row[col]);
  if (respelled_.find('\0') != std::string::npos) return std::nullopt;
  return respelled_;
}

Position RowReader::position_of(std::string_view line, std::size_t col) const {
  const std::string_view cell = (alphabet_.spells(line) ? CellRow(line) : split(line))[col];
  const Position start = reader_.position();
  return {start.line, start.column + count_code_points({line.data(), cell.data()})};
}

void RowReader::accept(std::string_view line, std::string_view cells) {
  add_row(cells, [&](std::size_t col) { return position_of(line, col); });
  reader_.read_line();
}

template <class Locate>
void RowReader::add_row(std::string_view cells, Locate locate) {
  symbols_ += cells;
  for (Tally& tally : tallies_) tally.add_row(cells, locate);
  widest_ = std::max(widest_, cells.size());
  ++rows_read_;
}

void RowReader::reject_uneven_spaces(std::string_view line) const {
  // With no size line to check against, a space among cells that touch may be meant as one.
  const CellRow words = split_words(line);
  for (std::size_t index = 0; index < words.size() && words.size() > 1 && !separator_in(line);
       ++index) {
    if (words[index].size() == 1) continue;
    const Position start = reader_.position();
    reader_.fail(
        {start.line, start.column + (words[0].data() - line.data()) + std::ssize(words[0])},
        expected_cell(), "a space");
  }
}

void RowReader::reject_extra_row(Size size) {
  if (reader_.at_end()) return;
  const std::string_view line = trim_right(*reader_.peek_line());
  const bool could_be_numbers =
      is_digit(line.front()) && (alphabet_.read(line.front()) == 0 || is_line_of_numbers(line));
  if (could_be_numbers || !cells_of(line)) return;
  const Position where = reader_.position();
  const std::string found = "another row, " + excerpt(line);
  reader_.fail(where, counted(size.rows, "row") + " as the size line says",
               fits_when_swapped(size) ? found + std::string(swapped_sizes_hint) : found);
}

void RowReader::fail_at_unknown(std::string_view line) const {
  const CellRow row = split(line);
  std::size_t col = 0;
  while (symbol_of(row[col]) != 0) ++col;
  reader_.fail(position_of(line, col), expected_cell(),
               row[col].empty() ? "an empty field" : excerpt(row[col]));
}

void RowReader::fail_at_row(Size size, bool may_be_swapped) {
  const auto peeked = peek_row();
  const std::string line(peeked.value_or(""));
  const auto cells = cells_of(line);
  const std::size_t width = cells ? cells->size() : 0;
  Position where = reader_.position();
  std::string expected = formatted("row {} of {}", rows_read_ + 1, size.rows);
  std::string found = peeked ? excerpt(line) : "the end of the file";
  if (peeked && !(rows_read_ > 0 && is_line_of_numbers(line))) {
    if (!cells) fail_at_unknown(line);
    where = position_of(line, std::min(width, static_cast<std::size_t>(size.cols)));
    expected = "a row of " + counted(size.cols, "cell");
    found = std::to_string(width);
  }
  if (may_be_swapped && fits_when_swapped(size)) found += swapped_sizes_hint;
  reader_.fail(where, expected, found);
}

bool RowReader::fits_when_swapped(Size size) {
  const auto width = static_cast<std::size_t>(size.rows);
  const auto fits = [&](std::size_t cells) {
    return spaces_are_cells() ? cells <= width : cells == width;
  };
  if (size.rows == size.cols || (rows_read_ > 0 && !fits(widest_))) return false;
  int rows = rows_read_;
  for (; rows <= size.cols; ++rows, reader_.read_line()) {
    const auto line = peek_row();
    const auto cells = line ? cells_of(*line) : std::nullopt;
    if (!cells || !fits(cells->size()) || (rows == size.cols && is_line_of_numbers(*line))) break;
  }
  return rows == size.cols;
}

}  // namespace gridproof
