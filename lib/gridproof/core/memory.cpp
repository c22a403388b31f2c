#include "gridproof/core/memory.hpp"

#include <sys/mman.h>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/machine.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

std::string size_text(std::uint64_t bytes) {
  constexpr std::uint64_t kilobyte = 1024;
  if (bytes < kilobyte * kilobyte) return formatted("{} KB", (bytes + kilobyte - 1) / kilobyte);
  return formatted("{} MB", (bytes - 1) / (kilobyte * kilobyte) + 1);
}

}  // namespace

std::uint64_t MemoryBudget::limit() const {
  if (bytes_) return *bytes_;
  static const std::uint64_t usable = usable_memory() / 4 * 3;
  return usable;
}

void MemoryBudget::require(std::uint64_t bytes, std::string_view what) const {
  if (allows(bytes)) return;
  throw LimitError(formatted("expected {} to fit in {} (--max-memory), found that it needs {}",
                             what, size_text(limit()), size_text(bytes)));
}

void advise_huge_pages(void* block, std::size_t bytes) {
  constexpr std::size_t huge_page_size = std::size_t{2} << 20;
  if (std::align(huge_page_size, huge_page_size, block, bytes) != nullptr) {
    madvise(block, bytes - bytes % huge_page_size, MADV_HUGEPAGE);
  }
}

}  // namespace gridproof
