#pragma once

#include "gridproof/verify/descent.hpp"
#include "gridproof/verify/described_subject.hpp"

namespace gridproof {

/// The simplest input found on which the solver still gets the verdict of `failure`.
Trial<language::Instance> shrink(const DescribedSubject& subject, Examiner& examiner,
                                 Runner& runner, Trial<language::Instance> failure,
                                 const Descent<language::Instance>::OnProgress& on_progress = {});

}  // namespace gridproof
