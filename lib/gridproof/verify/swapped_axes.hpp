#pragma once

#include <vector>

#include "gridproof/instance/instance.hpp"
#include "gridproof/language/description.hpp"
#include "gridproof/verify/subject.hpp"

namespace gridproof::language {

/// The task of one case, once for each way in which a solver may have mixed up rows and columns: in
/// the size, the points or the route. Such a solver passes its variant.
std::vector<Task> with_swapped_axes(const Description& description, const Instance& instance,
                                    const Task& task, bool prints_route);

}  // namespace gridproof::language
