#pragma once

#include <string>
#include <vector>

#include "gridproof/generate/case_source.hpp"
#include "gridproof/verify/trial.hpp"

namespace gridproof {

/// The causes of a failure that running the solver again proves; often none.
std::vector<std::string> find_causes(Examiner& examiner, const CaseSource& source, Runner& runner,
                                     const Trial& failure);

}  // namespace gridproof
