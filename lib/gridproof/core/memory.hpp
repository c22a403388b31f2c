#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <optional>
#include <string_view>
#include <type_traits>

namespace gridproof {

/// The most memory that one job may take. Jobs ask before they allocate.
class MemoryBudget {
 public:
  /// Three quarters of what the machine, the container and `ulimit` allow.
  MemoryBudget() = default;
  explicit MemoryBudget(std::uint64_t bytes) : bytes_(bytes) {}

  [[nodiscard]] bool allows(std::uint64_t bytes) const {
    // Looking up a container's limit takes longer than a small job.
    constexpr std::uint64_t always_there = std::uint64_t{4} << 20;
    return (!bytes_ && bytes <= always_there) || bytes <= limit();
  }
  /// Throws a LimitError that names `what` unless `bytes` fit.
  void require(std::uint64_t bytes, std::string_view what) const;

 private:
  [[nodiscard]] std::uint64_t limit() const;

  std::optional<std::uint64_t> bytes_;
};

/// A wavefront touches a new row, and so a new small page, at almost every step.
void advise_huge_pages(void* block, std::size_t bytes);

/// For a vector or a string that will be filled, and may take many megabytes.
template <class Items>
void reserve_large(Items& items, std::size_t count) {
  items.reserve(count);
  advise_huge_pages(items.data(), count * sizeof(items[0]));
}

/// Whether a job touches much of an array. One touch of a huge page costs all of it.
enum class Density { dense, sparse };

/// An array of zeros whose pages cost nothing until they are touched.
template <class T>
class ZeroedArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  explicit ZeroedArray(std::size_t size, Density density = Density::dense)
      : items_(static_cast<T*>(std::calloc(std::max<std::size_t>(size, 1), sizeof(T)))) {
    if (!items_) throw std::bad_alloc();
    if (density == Density::dense) advise_huge_pages(items_.get(), size * sizeof(T));
  }

  T& operator[](std::size_t index) { return items_.get()[index]; }
  const T& operator[](std::size_t index) const { return items_.get()[index]; }
  [[nodiscard]] T get(std::size_t index) const { return (*this)[index]; }
  [[nodiscard]] T* data() { return items_.get(); }
  [[nodiscard]] const T* data() const { return items_.get(); }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };
  std::unique_ptr<T, Free> items_;
};

}  // namespace gridproof
