#pragma once

#include <optional>

#include "cli/arguments.hpp"
#include "gridproof/language/description.hpp"

namespace gridproof::cli {

/// Whether `word` is the path of a description. A name from the catalog never is.
bool is_description_path(const std::string& word);
language::Description read_description_file(const std::string& path);

/// The first operand, if it is the path of a description. It must have an output if `needs_output`.
std::optional<language::Description> chosen_description(const Arguments& arguments,
                                                        bool needs_output);

}  // namespace gridproof::cli
