#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include <boost/container_hash/hash.hpp>

#include "gridproof/core/paged_array.hpp"
#include "gridproof/instance/instance.hpp"

namespace gridproof::language {

/// A value for each pair of a cell and a number, at first 0. It takes memory only near the cells
/// that are used, as a board may have 10¹⁸. A cell is one of the board or its margin.
template <class T>
class CellMap {
 public:
  CellMap(const Instance& instance, Budget& budget)
      : rows_(std::int64_t{instance.rows} + 2),
        cols_(std::int64_t{instance.cols} + 2),
        floors_(instance.floors),
        flat_numbers_(static_cast<std::uint32_t>(
            std::min(64.0, 0x1p26 / (static_cast<double>(rows_ * cols_) * instance.floors)))),
        flat_(budget),
        held_(budget) {}

  T& at(Point cell, std::uint32_t number = 0) {
    if (number >= flat_numbers_) return hashed(cell, number);
    return flat_[flat_index(cell, number)];
  }
  /// For number 0. It takes no more memory.
  [[nodiscard]] T get(Point cell) const {
    if (flat_numbers_ > 0) return flat_.get(flat_index(cell, 0));
    const auto page = pages_.find(key_of(cell, 0));
    return page == pages_.end() ? T{} : page->second[place_on_page(cell)];
  }

 private:
  static constexpr int side_bits = 2;
  static constexpr int side_mask = (1 << side_bits) - 1;
  using Key = std::array<std::int32_t, 4>;
  using Page = std::array<T, std::size_t{1} << 2 * side_bits>;

  [[nodiscard]] std::size_t flat_index(Point cell, std::uint32_t number) const {
    return static_cast<std::size_t>(
        ((number * floors_ + cell.floor) * rows_ + cell.row + 1) * cols_ + cell.col + 1);
  }
  static Key key_of(Point cell, std::uint32_t number) {
    return {cell.floor, cell.row >> side_bits, cell.col >> side_bits,
            static_cast<std::int32_t>(number)};
  }
  static std::size_t place_on_page(Point cell) {
    return static_cast<std::size_t>((cell.row & side_mask) << side_bits | (cell.col & side_mask));
  }

  T& hashed(Point cell, std::uint32_t number) {
    const Key key = key_of(cell, number);
    if (last_ == nullptr || key != last_key_) {
      const auto [entry, is_new] = pages_.try_emplace(key);
      if (is_new) held_.add(sizeof(Page) + 4 * sizeof(Key), "the search");
      last_ = &entry->second;
      last_key_ = key;
    }
    return (*last_)[place_on_page(cell)];
  }

  std::int64_t rows_;
  std::int64_t cols_;
  std::int64_t floors_;
  /// The first few numbers of a modest board need no hashing.
  std::uint32_t flat_numbers_;
  PagedArray<T> flat_;
  std::unordered_map<Key, Page, boost::hash<Key>> pages_;
  Holding held_;
  Key last_key_{};
  Page* last_ = nullptr;
};

}  // namespace gridproof::language
