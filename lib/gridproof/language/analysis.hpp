#pragma once

#include "gridproof/language/description.hpp"

/// The passes that turn parsed statements into a checked description, in their order.
namespace gridproof::language {

/// Says what each item of the input stands for, and where each variable is read.
void bind_input(Description& description);
/// Replaces each name by what it stands for, lays out the frames, and marks the values to keep.
void resolve_names(Description& description);
void check_types(const Description& description);
/// Gives each search its profile.
void profile_searches(Description& description);

}  // namespace gridproof::language
