#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "gridproof/core/memory.hpp"

namespace gridproof {

/// A shortest route is a cheapest one. A simple route repeats no cell. Both end at the first goal
/// that they meet.
enum class RouteKind { shortest, simple };

struct CountOptions {
  /// Below 2⁶³; 0 asks for the exact count.
  std::uint64_t modulus = 0;
  /// The puzzle's own, for a count that is given one.
  MemoryBudget memory = {};
  /// Called often during a long count.
  std::function<void(const std::string&)> on_progress = {};
};

}  // namespace gridproof
