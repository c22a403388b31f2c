// BGL keeps its graphs in plain vectors, and faulting those in by small pages takes longer than
// searching them. The program, unlike the library, may decide this for the whole process.

#include <cstdlib>
#include <new>

#include "gridproof/core/memory.hpp"

// The sanitizers bring an allocator of their own.
#ifndef GRIDPROOF_SANITIZED

void* operator new(std::size_t bytes) {
  void* const block = std::malloc(bytes == 0 ? 1 : bytes);
  if (block == nullptr) throw std::bad_alloc();
  if (bytes >= gridproof::huge_page_size) gridproof::advise_huge_pages(block, bytes);
  return block;
}

void operator delete(void* block) noexcept { std::free(block); }

void operator delete(void* block, std::size_t /*bytes*/) noexcept { std::free(block); }

#endif
