#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "gridproof/core/budget.hpp"

namespace gridproof {

/// An endless array of zeros that takes memory only near the items that are used. A search can thus
/// be charged for the states that it reaches, however many there might be.
template <class T>
class PagedArray {
 public:
  /// The budget is charged `steps_per_item` for each item of a new page.
  explicit PagedArray(Budget& budget, std::uint64_t steps_per_item = 0)
      : held_(budget), steps_per_item_(steps_per_item) {}

  T& operator[](std::size_t index) {
    const std::size_t page = index / page_size;
    if (page >= pages_.size() || !pages_[page]) [[unlikely]] {
      add(page);
    }
    return (*pages_[page])[index % page_size];
  }
  /// Makes no page.
  [[nodiscard]] T get(std::size_t index) const {
    const std::size_t page = index / page_size;
    return page < pages_.size() && pages_[page] ? (*pages_[page])[index % page_size] : T{};
  }

 private:
  static constexpr std::size_t page_size = 1024 / sizeof(T);
  using Page = std::array<T, page_size>;

  [[gnu::noinline]] void add(std::size_t page) {
    const std::size_t new_places = page < pages_.size() ? 0 : page + 1 - pages_.size();
    held_.budget().spend(4 + steps_per_item_ * page_size + new_places / 16);
    held_.add(2 * new_places * sizeof(void*), "the search");
    pages_.resize(pages_.size() + new_places);
    if (spare_pages_ == 0) {
      // Pages are cut from ever larger blocks, which the system can back with huge pages.
      constexpr std::size_t most_blocks_to_double = 13;
      spare_pages_ = std::size_t{1} << std::min(blocks_.size(), most_blocks_to_double);
      held_.add(spare_pages_ * sizeof(Page), "the search");
      next_page_ = blocks_.emplace_back(spare_pages_).data();
    }
    --spare_pages_;
    pages_[page] = next_page_++;
  }

  std::vector<Page*> pages_;
  std::vector<ZeroedArray<Page>> blocks_;
  Page* next_page_ = nullptr;
  std::size_t spare_pages_ = 0;
  Holding held_;
  std::uint64_t steps_per_item_;
};

}  // namespace gridproof
