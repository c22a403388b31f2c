#pragma once

#include "cli/result_folder.hpp"
#include "gridproof/verify/trial.hpp"

/// Pictures of the query on which a solver failed.
namespace gridproof::cli {

/// Empty if the board is too large, or the problem asks for no route.
std::string picture_text(const language::Description& description, const Trial& failure,
                         bool color);
void save_pictures(const language::Description& description, const Trial& failure,
                   ResultFolder& folder);

}  // namespace gridproof::cli
