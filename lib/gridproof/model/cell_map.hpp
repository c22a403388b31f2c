#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include <boost/container_hash/hash.hpp>

#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// A value for each pair of a cell and a number, at first 0. It takes memory only near the cells
/// that are used, as a board may have 10¹⁸.
template <class T>
class CellMap {
 public:
  T& at(Point cell, std::uint32_t number = 0) {
    const Key key{cell.floor, cell.row >> side_bits, cell.col >> side_bits,
                  static_cast<std::int32_t>(number)};
    if (last_ == nullptr || key != last_key_) {
      last_ = &pages_[key];
      last_key_ = key;
    }
    return (*last_)[static_cast<std::size_t>((cell.row & side_mask) << side_bits |
                                             (cell.col & side_mask))];
  }

  [[nodiscard]] std::uint64_t bytes() const {
    return pages_.size() * (sizeof(Page) + 4 * sizeof(Key));
  }

 private:
  static constexpr int side_bits = 3;
  static constexpr int side_mask = (1 << side_bits) - 1;
  using Key = std::array<std::int32_t, 4>;
  using Page = std::array<T, std::size_t{1} << 2 * side_bits>;

  std::unordered_map<Key, Page, boost::hash<Key>> pages_;
  Key last_key_{};
  Page* last_ = nullptr;
};

}  // namespace gridproof::language
