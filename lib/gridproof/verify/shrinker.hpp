#pragma once

#include "gridproof/verify/built_in_subject.hpp"
#include "gridproof/verify/descent.hpp"

namespace gridproof {

/// The simplest input found on which the solver still gets the verdict of `failure`. Every input
/// tried is valid.
Trial<Case> shrink(const BuiltInSubject& subject, Examiner& examiner, Runner& runner,
                   Trial<Case> failure, const Descent<Case>::OnProgress& on_progress = {});

}  // namespace gridproof
