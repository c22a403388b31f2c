#pragma once

#include "gridproof/verify/built_in_subject.hpp"
#include "gridproof/verify/examiner.hpp"

namespace gridproof {

/// Whether the solver is right once rows and columns are swapped in the size, the ends or the
/// route.
bool is_mixed_up(const BuiltInSubject& subject, Examiner& examiner, Runner& runner,
                 const Input& failing);

}  // namespace gridproof
