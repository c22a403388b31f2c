#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "gridproof/core/cell.hpp"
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

/// Takes lines for as long as each opens with a bracket, or a bracket is still open.
Passage take_list(TextReader& reader);
/// The rows of such a passage, which must have `size`, or else be as wide as the first.
std::vector<CellRow> read_even_list(const Passage& passage, std::optional<Size> size);

}  // namespace gridproof
