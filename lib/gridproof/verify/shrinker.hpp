#pragma once

#include <functional>

#include "gridproof/generate/case_source.hpp"
#include "gridproof/verify/trial.hpp"

namespace gridproof {

/// The simplest input found on which the solver still gets the verdict of `failure`. Every input
/// tried is valid. It takes a few seconds at most, or a few hundred starts of a slow solver, and
/// gives its best so far on an interruption.
Trial shrink(Examiner& examiner, const CaseSource& source, Runner& runner, Trial failure,
             const std::function<void(const Input&)>& on_progress = {});

}  // namespace gridproof
