#include "gridproof/instance/layout_survey.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"
#include "gridproof/core/text_reader.hpp"

namespace gridproof::language {
namespace {

bool is_wordy(const Description& description, const Item& item) {
  return item.kind == Item::Kind::text ||
         (item.kind == Item::Kind::variable &&
          description.variables[item.index].kind == Variable::Kind::word);
}

/// Whether each line of `parts`, boards aside, is `fewest` numbers or more.
bool are_numbers(const Description& description, LayoutParts parts, std::size_t fewest) {
  const auto is_number = [&](const Item& item) {
    return !is_wordy(description, item) && item.kind != Item::Kind::chess;
  };
  return std::ranges::all_of(parts, [&](const LayoutPart& part) {
    if (part.kind == LayoutPart::Kind::line) {
      return is_layer_line(part) ||
             (part.items.size() >= fewest && std::ranges::all_of(part.items, is_number));
    }
    const std::string end = part.until.value_or("");
    const bool ends_in_numbers = end.find_first_not_of("-0123456789 ") == std::string::npos &&
                                 (end.empty() || split_at_gaps(end).size() >= fewest);
    return ends_in_numbers && are_numbers(description, part.body, fewest);
  });
}

template <class Predicate>
bool has_item(LayoutParts parts, Predicate is_wanted) {
  return std::ranges::any_of(parts, [&](const LayoutPart& part) {
    return std::ranges::any_of(part.items, is_wanted) || has_item(part.body, is_wanted);
  });
}

}  // namespace

const LayoutPart& first_line(LayoutParts parts) {
  const LayoutPart& first = parts.front();
  return first.kind == LayoutPart::Kind::line ? first : first_line(first.body);
}

LayoutParts case_layout(const Description& description) {
  const LayoutPart& last = description.layout.back();
  return last.kind == LayoutPart::Kind::cases ? last.body : description.layout;
}

bool gives_side(const Description& description, std::size_t axis) {
  const bool is_square = description.shape.is_square && axis < 2;
  const auto is_size = [&](const Item& item) {
    return item.kind == Item::Kind::size && (item.index == axis || (is_square && item.index < 2));
  };
  if (!description.call) return has_item(description.layout, is_size);
  return std::ranges::any_of(description.call->arguments, [&](const Item& item) {
    return is_size(item) ||
           (item.kind == Item::Kind::layer && axis < description.shape.sides.size());
  });
}

bool may_start_with_word(const Description& description) {
  const LayoutPart& line = first_line(description.layout);
  return is_layer_line(line) || is_wordy(description, line.items.front());
}

bool rows_stand_out(const Description& description) {
  const LayoutParts layout = description.layout;
  const std::string& symbols = description.layers.front().symbols;
  const bool has_digits = std::ranges::any_of(symbols, is_digit);
  const bool may_follow_itself =
      is_layer_line(first_line(layout)) || is_layer_line(first_line(case_layout(description)));
  // Among rows of digits, a number stands out only by the space beside it.
  return description.layers.size() == 1 && gives_side(description, 0) && !may_follow_itself &&
         !(has_digits && symbols.find('-') != std::string::npos) &&
         are_numbers(description, layout, has_digits ? 2 : 1);
}

const LayoutPart* block_counted_by(LayoutParts parts, std::size_t variable) {
  for (const LayoutPart& part : parts) {
    if (part.count && part.count->op == Op::variable && part.count->index == variable) return &part;
    if (const LayoutPart* const inner = block_counted_by(part.body, variable)) return inner;
  }
  return nullptr;
}

}  // namespace gridproof::language
