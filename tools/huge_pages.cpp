// BGL keeps its graphs in plain vectors, and faulting those in by small pages takes longer than
// searching them. The program, unlike the library, may decide this for the whole process.

#include <algorithm>
#include <cstdlib>
#include <new>

#include "gridproof/core/memory.hpp"

// The sanitizers bring an allocator of their own.
#ifndef GRIDPROOF_SANITIZED

void* operator new(std::size_t bytes, std::align_val_t alignment) {
  const bool is_huge = bytes >= gridproof::huge_page_size;
  void* block = nullptr;
  if (posix_memalign(&block,
                     is_huge ? gridproof::huge_page_size
                             : std::max(static_cast<std::size_t>(alignment), sizeof(void*)),
                     bytes) != 0) {
    throw std::bad_alloc();
  }
  if (is_huge) gridproof::advise_huge_pages(block, bytes);
  return block;
}

void* operator new(std::size_t bytes) {
  if (bytes >= gridproof::huge_page_size) return operator new (bytes, std::align_val_t{1});
  if (void* const block = std::malloc(std::max<std::size_t>(bytes, 1))) return block;
  throw std::bad_alloc();
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { std::free(block); }

#endif
