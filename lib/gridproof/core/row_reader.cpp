#include "gridproof/core/row_reader.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/core/case.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

constexpr std::string_view swap_hint = " (the rows would fit with the two sizes swapped)";

bool is_line_of_numbers(std::string_view line) {
  return line.find_first_of(" \t") != std::string_view::npos &&
         std::ranges::all_of(line, [](char c) { return is_digit(c) || is_blank(c); });
}

}  // namespace

Board RowReader::read(Size size, int floors) {
  const auto width = static_cast<std::size_t>(size.cols);
  symbols_.reserve(std::min(static_cast<std::uint64_t>(size.cells()), reader_.size()));
  while (rows_read_ < size.rows) {
    const auto line = peek_row();
    const auto cells = line ? cells_of(*line) : std::nullopt;
    const bool fits =
        cells && (spaces_are_cells() ? cells->size() <= width : cells->size() == width);
    if (!fits) fail_at_row(size, floors == 1);
    accept(*line, *cells);
    symbols_.append(width - cells->size(), alphabet_->open);
  }
  reject_extra_row(size);
  return {size, std::move(symbols_), floors};
}

Board RowReader::read_unsized() {
  if (reader_.at_end()) reader_.fail("a board");
  symbols_.reserve(std::min<std::uint64_t>(reader_.size(), max_cells));
  for (auto line = peek_row(); line && !line->empty();) {
    const auto cells = cells_of(*line);
    if (!cells) fail_at_unknown(*line);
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
  return {Size{rows_read_, static_cast<int>(widest_)}, std::move(symbols_)};
}

std::optional<std::string_view> RowReader::peek_row() {
  if (!spaces_are_cells() && reader_.at_end()) return std::nullopt;
  const auto line = reader_.peek_line();
  return line ? std::optional(trim_right(*line)) : std::nullopt;
}

std::optional<std::string_view> RowReader::cells_of(std::string_view line) {
  if (alphabet_.spells(line)) return line;
  respelled_.clear();
  for (const char typed : line) {
    if (const char symbol = alphabet_.read(typed)) {
      respelled_ += symbol;
    } else if (spaces_are_cells() || !is_blank(typed)) {
      return std::nullopt;
    }
  }
  return respelled_;
}

std::int64_t RowReader::column_of(std::string_view line, std::size_t cell) const {
  std::size_t offset = 0;
  for (; offset < line.size(); ++offset) {
    if (alphabet_.read(line[offset]) != 0 && cell-- == 0) break;
  }
  return reader_.position().column + static_cast<std::int64_t>(offset);
}

void RowReader::accept(std::string_view line, std::string_view cells) {
  const std::size_t row_start = symbols_.size();
  symbols_ += cells;
  for (const char marker : {alphabet_->start, alphabet_->goal}) {
    if (marker == 0) continue;
    int& seen = marker == alphabet_->start ? starts_seen_ : goals_seen_;
    for (auto at = symbols_.find(marker, row_start); at != std::string::npos;
         at = symbols_.find(marker, at)) {
      const std::size_t col = at - row_start;
      // No message points past the third marker, and finding a column takes a pass over the line.
      const std::int64_t column = ++seen <= 3 ? column_of(line, col) : 1;
      symbols_[at] = alphabet_->open;
      if (seen > 3 && !keeps_all_markers_) continue;
      reader_.memory.require(markers_.size() * bytes_per_end, "the markers");
      markers_.push_back(
          {marker, {rows_read_, static_cast<int>(col)}, {reader_.position().line, column}});
    }
  }
  widest_ = std::max(widest_, cells.size());
  ++rows_read_;
  reader_.read_line();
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
               fits_when_swapped(size) ? found + std::string(swap_hint) : found);
}

void RowReader::fail_at_unknown(std::string_view line) {
  const auto* const unknown = std::ranges::find_if(
      line, [&](char c) { return alphabet_.read(c) == 0 && (spaces_are_cells() || !is_blank(c)); });
  const auto* const end =
      std::find_if(unknown + 1, line.end(), [](char c) { return (c & 0xC0) != 0x80; });
  const Position start = reader_.position();
  reader_.fail({start.line, start.column + (unknown - line.begin())},
               "a cell, one of " + excerpt(alphabet_.all()), excerpt({unknown, end}));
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
    where.column = column_of(line, std::min(width, static_cast<std::size_t>(size.cols)));
    expected = "a row of " + counted(size.cols, "cell");
    found = std::to_string(width);
  }
  if (may_be_swapped && fits_when_swapped(size)) found += swap_hint;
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
