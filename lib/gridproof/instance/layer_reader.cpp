#include "gridproof/instance/layer_reader.hpp"

#include <algorithm>

#include "gridproof/core/row_reader.hpp"
#include "gridproof/core/size_reader.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/instance/layout_survey.hpp"
#include "gridproof/instance/number_rows.hpp"

namespace gridproof::language {

LayerReader::LayerReader(Reading& reading)
    : reader_(reading.reader),
      markers_(reading.markers),
      rows_stand_out_(rows_stand_out(reading.description)) {
  for (const Layer& layer : reading.description.layers) {
    alphabets_.emplace_back(layer.symbols);
  }
}

std::span<Tally> LayerReader::start_count(const Item& item, Position start) {
  return item.index == 0 ? markers_.start(start) : std::span<Tally>();
}

void LayerReader::finish_count(const Item& item) {
  if (item.index == 0) markers_.finish(reader_);
}

void LayerReader::read(const Item& item, Draft& draft) {
  const Position start = reader_.position();
  const int floors = draft.side(2).value_or(1);
  const std::optional<Size> size = known_size(item, draft);
  const std::span<Tally> tallies = start_count(item, start);
  const Size found = alphabet(item.index).all().empty()
                         ? read_number_rows(reader_, size, tallies, draft.layer(item.index).numbers)
                         : read_symbols(item, size, tallies, draft);
  if (found.rows % floors != 0) {
    reader_.fail(start, "as many rows on each floor", counted(found.rows, "row"));
  }
  draft.set_side(0, found.rows / floors, start);
  draft.set_side(1, found.cols, start);
  draft.set_side(2, floors, start);
  finish_count(item);
}

void LayerReader::fill(const Item& item, Draft& draft) {
  const Position where = reader_.last_position();
  reader_.mark_nonstandard(where, "the rows are missing");
  const char symbol = draft.layer(item.index).fill = item.fill.value();
  for (Tally& tally : start_count(item, where)) {
    if (tally.cell == symbol) tally.count = known_size(item, draft).value().cells();
  }
  finish_count(item);
}

std::optional<Size> LayerReader::known_size(const Item& item, const Draft& draft) {
  const auto rows = draft.side(0);
  if (!rows) return std::nullopt;
  const bool has_numbers = alphabet(item.index).all().empty();
  // With a count of rows alone, the first row sets the width.
  const auto first_width = [&] {
    if (reader_.at_end()) reader_.fail("a board");
    const std::string_view line = trim_right(*reader_.peek_line());
    return static_cast<int>(has_numbers ? split_at_gaps(line).size() : line.size());
  };
  const int cols = draft.side(1) ? *draft.side(1) : first_width();
  const Number all_rows = Number{*rows} * draft.side(2).value_or(1);
  require_readable(reader_, reader_.position(), all_rows, cols);
  reader_.memory.require(
      static_cast<std::uint64_t>(all_rows * cols) * (has_numbers ? sizeof(Number) : 1),
      "the board");
  return Size{static_cast<int>(all_rows), cols};
}

Size LayerReader::read_symbols(const Item& item, std::optional<Size> size, std::span<Tally> tallies,
                               Draft& draft) {
  const auto make_reader = [&] {
    return RowReader(reader_, alphabet(item.index), draft.layer(item.index).symbols, tallies);
  };
  if (!size) return make_reader().read_unsized();
  const int floors = draft.side(2).value_or(1);
  if (item.is_spaced && floors > 1 && alphabet(item.index).read(' ') != 0) {
    // Among rows of spaces, only the layout can say which empty lines part the floors.
    for (int floor = 0; floor < floors; ++floor) {
      if (floor > 0) reader_.read_line();
      make_reader().read({size->rows / floors, size->cols});
    }
    return *size;
  }
  RowReader rows = make_reader();
  rows.read(*size, floors);
  if (rows_stand_out_) rows.reject_extra_row(*size);
  return *size;
}

}  // namespace gridproof::language
