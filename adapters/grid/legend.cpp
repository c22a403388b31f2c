#include "grid/legend.hpp"

#include <algorithm>
#include <cmath>

#include <boost/algorithm/string/predicate.hpp>

#include "gridproof/core/text.hpp"

namespace gridproof::grid {
namespace {

template <class Predicate>
bool any_cell(const CellTable& table, Predicate holds) {
  return std::ranges::any_of(table.rows, [&](const CellRow& row) {
    for (std::size_t col = 0; col < row.size(); ++col) {
      if (holds(row[col])) return true;
    }
    return false;
  });
}

/// Whether `item` stands for one cell, as `10` may, and not for each of its characters.
bool is_one_cell(std::string_view item, const CellTable& table) {
  if (!table.is_separated || CellRow(item).size() < 2) return false;
  if (!is_value(item)) return any_cell(table, [&](std::string_view cell) { return cell == item; });
  // Nobody lists a character twice, as in 100 or 255.
  const bool lists_digits = std::ranges::all_of(
      item, [&](char c) { return is_digit(c) && std::ranges::count(item, c) == 1; });
  return !lists_digits || any_cell(table, [](std::string_view cell) {
    return cell.size() > 1 && whole_number(cell).value_or(0) / 10 != 0;
  });
}

bool is_among(std::string_view cell, const EndChoice& choice, std::string_view usual) {
  if (choice.empty()) return cell.size() == 1 && usual.find(cell) != std::string_view::npos;
  return std::ranges::find(choice.markers, cell) != choice.markers.end();
}

}  // namespace

std::optional<std::int64_t> whole_number(std::string_view cell) {
  if (const auto number = parse_number<std::int64_t>(cell)) return number;
  const auto real = parse_number<double>(cell);
  if (!real || !(std::abs(*real) < 1e15) || std::trunc(*real) != *real) return std::nullopt;
  return static_cast<std::int64_t>(*real);
}

bool is_value(std::string_view cell) {
  if (cell.empty()) return false;
  // `.5` and `5.` may be two cells each.
  const bool has_bare_point = cell.front() == '.' || cell.back() == '.';
  return (!has_bare_point && parse_number<double>(cell)) || boost::iequals(cell, "true") ||
         boost::iequals(cell, "false");
}

std::string plain_spelling(std::string_view cell) {
  if (cell.size() <= 1) return cell.empty() ? " " : std::string(cell);
  const auto number = whole_number(cell);
  return number ? std::to_string(*number) : without_variation_selectors(cell);
}

void CellSet::add(std::string_view cell) {
  std::string plain = plain_spelling(cell);
  if (plain.size() == 1) {
    symbols_.set(static_cast<unsigned char>(plain.front()));
  } else {
    long_cells_.push_back(std::move(plain));
  }
}

bool CellSet::contains(std::string_view cell) const {
  if (cell.size() == 1) return contains(cell.front());
  return std::ranges::find(long_cells_, cell) != long_cells_.end();
}

CellSet named_cells(std::string_view value, const CellTable& table) {
  CellSet cells;
  while (!value.empty()) {
    const std::string_view item =
        value.substr(0, std::max<std::size_t>(value.find_first_of(", "), 1));
    value.remove_prefix(item.size());
    if (is_one_cell(item, table)) {
      cells.add(item);
      continue;
    }
    for (std::string_view rest = item; !rest.empty();) cells.add(take_character(rest));
  }
  return cells;
}

bool Legend::names(std::string_view cell) const {
  const auto lists = [&](std::string_view value) {
    // A comma between two items only parts them.
    return cell == "," ? value.starts_with(',') || value.ends_with(',')
                       : value.find(cell) != std::string_view::npos;
  };
  return lists(walls.value_or("#")) || lists(open) || is_among(cell, from, "") ||
         is_among(cell, to, "");
}

bool Legend::may_be_start(std::string_view cell) const {
  return is_among(cell, from, letters_are_keys ? "S" : "Ss");
}

bool Legend::may_be_goal(std::string_view cell) const {
  return is_among(cell, to, letters_are_keys ? "GE" : "GEge");
}

bool Legend::is_visible_ground(std::string_view cell) const {
  if (is_empty_cell(cell)) return false;
  if (cell == "." || is_digit(cell.front()) || is_value(cell)) return true;
  return open.find(cell) != std::string::npos;
}

}  // namespace gridproof::grid
