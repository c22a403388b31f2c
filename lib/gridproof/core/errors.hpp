#pragma once

#include <stdexcept>

namespace gridproof {

/// A request that cannot be served as asked. Any other exception is a fault in gridproof.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Text that breaks its format. The message starts with `FILE:LINE:COLUMN:`.
struct InputError : Refusal {
  using Refusal::Refusal;
};

/// A job beyond a stated limit on size, memory or work.
struct LimitError : Refusal {
  using Refusal::Refusal;
};

/// A value that an operation cannot take, or a question that the rules have no answer to. Whoever
/// knows the place in the description adds it.
struct ValueError : Refusal {
  using Refusal::Refusal;
};

}  // namespace gridproof
