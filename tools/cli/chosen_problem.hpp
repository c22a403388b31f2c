#pragma once

#include <memory>

#include "cli/arguments.hpp"
#include "problem.hpp"

namespace gridproof::cli {

/// Whether `word` is the path of a description. A name from the catalog never is.
bool is_description_path(const std::string& word);

/// The first operand, under the options of `grid` if it is that.
Problem chosen_problem(const Arguments& arguments);

/// Refuses a description that gives no answers.
void require_output(const language::Description& description);

inline constexpr Option search_option{"search", "NAME",
                                      "a named search of the description (the main rules)"};
/// The place of the search that the option names, which must have a start and take no arguments.
std::size_t chosen_search(const Arguments& arguments, const language::Description& description);

}  // namespace gridproof::cli
