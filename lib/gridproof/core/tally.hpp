#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "gridproof/core/text_reader.hpp"

namespace gridproof {

/// How often a symbol or a number has come on a board, and where. It stops at one too many.
struct Tally {
  std::int64_t cell = 0;
  std::int64_t most = 0;

  std::int64_t count = 0;
  Position first = {};
  /// Of the one too many.
  Position excess = {};

  /// `row` holds symbols or numbers. `locate(col)` may be slow: it is called twice a board at most.
  template <class Row, class Locate>
  void add_row(Row row, Locate locate) {
    for (std::size_t col = 0; count <= most && (col = find(row, col)) < row.size(); ++col) {
      if (++count == 1) first = locate(col);
      if (count > most) excess = locate(col);
    }
  }

 private:
  [[nodiscard]] std::size_t find(std::string_view row, std::size_t from) const {
    return row.find(static_cast<char>(cell), from);
  }
  [[nodiscard]] std::size_t find(std::span<const std::int64_t> row, std::size_t from) const {
    const auto rest = row.subspan(from);
    return from + static_cast<std::size_t>(std::ranges::find(rest, cell) - rest.begin());
  }
};

}  // namespace gridproof
