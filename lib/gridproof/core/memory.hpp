#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <string_view>
#include <type_traits>

namespace gridproof {

/// The most memory that one job may take. Jobs ask before they allocate.
class MemoryBudget {
 public:
  /// Three quarters of what the machine and `ulimit -v` allow.
  MemoryBudget();
  explicit MemoryBudget(std::uint64_t bytes) : bytes_(bytes) {}

  [[nodiscard]] bool allows(std::uint64_t bytes) const { return bytes <= bytes_; }
  /// Throws a LimitError that names `what` unless `bytes` fit.
  void require(std::uint64_t bytes, std::string_view what) const;

 private:
  std::uint64_t bytes_;
};

inline constexpr std::size_t huge_page_size = std::size_t{2} << 20;

/// A wavefront touches a new row, and so a new small page, at almost every step.
void advise_huge_pages(void* block, std::size_t bytes);

/// An array of zeros whose pages cost nothing until they are touched.
template <class T>
class ZeroedArray {
  static_assert(std::is_trivial_v<T>);

 public:
  explicit ZeroedArray(std::size_t size)
      : items_(static_cast<T*>(std::calloc(size + 1, sizeof(T)))) {
    if (!items_) throw std::bad_alloc();
    advise_huge_pages(items_.get(), size * sizeof(T));
  }

  T& operator[](std::size_t index) { return items_.get()[index]; }
  const T& operator[](std::size_t index) const { return items_.get()[index]; }
  [[nodiscard]] T* data() { return items_.get(); }
  [[nodiscard]] const T* data() const { return items_.get(); }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };
  std::unique_ptr<T, Free> items_;
};

}  // namespace gridproof
