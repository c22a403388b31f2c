#pragma once

#include <string_view>

#include "gridproof/core/cell_row.hpp"
#include "gridproof/core/passage.hpp"

/// Boards as programs write them: `[[0,1],[0,0]]`, `grid = ["S.", "#G"]`, `{{0, 1}, {0, 0}};`, a
/// list on each line, or NumPy's and MATLAB's forms.
namespace gridproof {

constexpr bool is_opening_bracket(char c) { return c == '[' || c == '{' || c == '('; }
constexpr bool is_closing_bracket(char c) { return c == ']' || c == '}' || c == ')'; }

/// Whether `line` opens such a list, perhaps after a declaration.
bool starts_list(std::string_view line);
/// The rows of the one board in `text`, which is a part of `passage` and starts a list. They may
/// differ in length.
CellTable read_list(const Passage& passage, std::string_view text);

}  // namespace gridproof
