#pragma once

#include "gridproof/verify/descent.hpp"
#include "gridproof/verify/subject.hpp"

namespace gridproof {

/// The simplest input found on which the solver still gets the verdict of `failure`.
Trial shrink(const Subject& subject, Examiner& examiner, Runner& runner, Trial failure,
             const Descent::OnProgress& on_progress = {});

}  // namespace gridproof
