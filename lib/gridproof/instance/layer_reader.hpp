#pragma once

#include <optional>
#include <vector>

#include "gridproof/core/alphabet.hpp"
#include "gridproof/core/cell.hpp"
#include "gridproof/instance/reading.hpp"

namespace gridproof::language {

/// Reads the rows of the board and the other layers of a layout.
class LayerReader {
 public:
  explicit LayerReader(Reading& reading);

  /// Empty for a layer of numbers.
  [[nodiscard]] const Alphabet& alphabet(std::size_t layer) const { return alphabets_[layer]; }
  /// Sizes that the draft lacks are taken from the rows.
  void read(const Item& item, Draft& draft);
  /// Gives each cell the symbol of the item's `or`. The draft must have the sizes.
  void fill(const Item& item, Draft& draft);

 private:
  std::span<Tally> start_count(const Item& item, Position start);
  void finish_count(const Item& item);
  /// With the rows of all floors.
  std::optional<Size> known_size(const Item& item, const Draft& draft);
  Size read_symbols(const Item& item, std::optional<Size> size, std::span<Tally> tallies,
                    Draft& draft);

  TextReader& reader_;
  Markers& markers_;
  std::vector<Alphabet> alphabets_;
  bool rows_stand_out_;
};

}  // namespace gridproof::language
