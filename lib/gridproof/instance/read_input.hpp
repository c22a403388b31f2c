#pragma once

#include <functional>

#include "gridproof/instance/instance.hpp"
#include "gridproof/language/description.hpp"

namespace gridproof::language {

using VisitInstance = std::function<void(Instance&)>;

/// Reads a file case by case, whatever its sizes and numbers. What a judge would not write is
/// marked on `reader` as nonstandard. A LimitError from `visit` is given the place of its case.
void for_each_instance(const Description& description, TextReader& reader,
                       const VisitInstance& visit);

}  // namespace gridproof::language
