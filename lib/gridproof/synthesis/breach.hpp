#pragma once

#include "gridproof/synthesis/workbench.hpp"

namespace gridproof::language {

/// The first fact that a case breaks. A later one is nearer to a valid case.
struct Breach {
  /// Among the conditions of the traits; absent for a fact that is no promise.
  std::optional<std::size_t> condition = {};
  Workbench::Query query = {};

  friend auto operator<=>(const Breach&, const Breach&) = default;
};

/// Absent if the case is valid. Throws a LimitError if that takes too many steps to tell.
std::optional<Breach> first_breach(const Workbench& bench);
/// Whether the case can be shown to be valid.
bool is_shown_valid(const Workbench& bench);

}  // namespace gridproof::language
