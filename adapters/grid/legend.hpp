#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/options.hpp"
#include "gridproof/core/cell_row.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::grid {

/// The value of `10`, `10.0` or `1e1`.
std::optional<std::int64_t> whole_number(std::string_view cell);
/// A number or a truth value, as a program prints it.
bool is_value(std::string_view cell);

inline bool is_filled(std::string_view line) { return !trim_left(line).empty(); }

/// A set of cells, however each is spelled.
class CellSet {
 public:
  void add(std::string_view cell);
  [[nodiscard]] bool contains(std::string_view cell) const;
  [[nodiscard]] bool contains(char symbol) const {
    return symbols_[static_cast<unsigned char>(symbol)];
  }
  /// Whether it holds a cell that is more than one ASCII character.
  [[nodiscard]] bool has_long_cells() const { return !long_cells_.empty(); }

 private:
  std::bitset<256> symbols_;
  std::vector<std::string> long_cells_;
};

/// One spelling for each cell: `1.0` is `1`, and an empty field is a space.
std::string plain_spelling(std::string_view cell);

/// The cells that a value of `--walls` or `--open` names on a board. They are its characters,
/// unless the board's cells are whole numbers or words and the value lists such cells.
CellSet named_cells(std::string_view value, const CellTable& table);

/// What the options say that cells mean.
struct Legend {
  /// The values of `--walls` and `--open`.
  std::optional<std::string> walls;
  std::string open;
  EndChoice from;
  EndChoice to;
  bool digits_are_prices = false;
  bool letters_are_keys = false;

  /// Whether an option names this character or word, so that it is a cell and no punctuation.
  [[nodiscard]] bool names(std::string_view cell) const;
  [[nodiscard]] bool may_be_start(std::string_view cell) const;
  [[nodiscard]] bool may_be_goal(std::string_view cell) const;
  /// Whether it is a cell to walk on that can be seen. A board with such cells needs no spaces.
  [[nodiscard]] bool is_visible_ground(std::string_view cell) const;
};

}  // namespace gridproof::grid
