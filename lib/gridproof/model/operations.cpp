#include "gridproof/model/operations.hpp"

#include <algorithm>
#include <iterator>

#include "gridproof/core/text.hpp"
#include "gridproof/language/constants.hpp"
#include "gridproof/model/arithmetic.hpp"

namespace gridproof::language {
namespace {

using enum Builtin;
using Values = std::vector<Value>;
using Operands = std::span<const Value>;

/// In the order of "UDLR".
constexpr std::array<Point, 4> lettered{{{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

Value joined(const Value& left, const Value& right) {
  if (left.is_text()) return std::string(left.text()).append(right.text());
  require_length(left.items().size() + right.items().size());
  Values items = left.items().values();
  items.insert(items.end(), right.items().begin(), right.items().end());
  return Value::list(std::move(items));
}

Value multiplied(const Value& left, const Value& right) {
  if (left.is_number() && right.is_number()) return times(left.number(), right.number());
  if (left.is_number()) return multiplied(right, left);
  if (left.as<Point>() != nullptr) return left.point() * right.number();
  const auto length =
      static_cast<Number>(left.is_text() ? left.text().size() : left.items().size());
  const Number copies = length == 0 ? 0 : std::max<Number>(right.finite(), 0);
  require_length(static_cast<std::uint64_t>(times(length, copies)));
  std::string text;
  Values items;
  for (Number copy = 0; copy < copies; ++copy) {
    left.is_text() ? void(text += left.text())
                   : void(items.insert(items.end(), left.items().begin(), left.items().end()));
  }
  return left.is_text() ? Value(std::move(text)) : Value::list(std::move(items));
}

Value remainder_of(const Value& left, Number modulus) {
  const auto* const huge = left.as<Value::Huge>();
  if (huge == nullptr || modulus <= 0) return floor_remainder(left.number(), modulus);
  __int128_t rest = 0;
  for (const char digit : huge->digits) rest = (rest * 10 + (digit - '0')) % modulus;
  return static_cast<Number>(rest);
}

Value of_sets(Builtin builtin, const List& left, const List& right) {
  Values items;
  const auto out = std::back_inserter(items);
  if (builtin == bit_or) std::set_union(left.begin(), left.end(), right.begin(), right.end(), out);
  if (builtin == bit_and) {
    std::set_intersection(left.begin(), left.end(), right.begin(), right.end(), out);
  }
  if (builtin == bit_xor) {
    std::set_symmetric_difference(left.begin(), left.end(), right.begin(), right.end(), out);
  }
  if (builtin == subtract) {
    std::set_difference(left.begin(), left.end(), right.begin(), right.end(), out);
  }
  return Value::set(std::move(items));
}

Value bitwise(Builtin builtin, const Value& left, const Value& right) {
  if (left.is_list()) {
    // A state often gains what it has already.
    const auto is_old = [&](const Value& item) { return contains(left, item); };
    return builtin == bit_or && right.items().size() == 1 && is_old(*right.items().begin())
               ? left
               : of_sets(builtin, left.items(), right.items());
  }
  const Number one = left.finite();
  const Number other = right.finite();
  const Number bits = builtin == bit_and  ? one & other
                      : builtin == bit_or ? one | other
                                          : one ^ other;
  if (bits == infinity || bits <= -infinity) throw ValueError("the result does not fit in 64 bits");
  return left.as<bool>() != nullptr && right.as<bool>() != nullptr ? Value(bits != 0) : Value(bits);
}

/// Sets are ordered by inclusion.
bool is_less(const Value& left, const Value& right, bool or_equal) {
  if (left.is_number() && right.is_number()) return or_equal ? left <= right : left < right;
  if (left.as<Value::Outside>() != nullptr || right.as<Value::Outside>() != nullptr) {
    throw ValueError(
        "a cell outside the board is neither less nor more than anything; test inside(p) first");
  }
  if (!left.is_list() || !left.items().is_set()) return or_equal ? left <= right : left < right;
  const List& all = right.items();
  return std::includes(all.begin(), all.end(), left.items().begin(), left.items().end()) &&
         (or_equal || left.items().size() < all.size());
}

Value item_at(const Value& sequence, Number index) {
  if (const auto* const point = sequence.as<Point>()) {
    return item_at(Value::list({Number{point->row}, Number{point->col}, Number{point->floor}}),
                   index < 0 ? infinity - 1 : index);
  }
  const auto length =
      static_cast<Number>(sequence.is_text() ? sequence.text().size() : sequence.items().size());
  if (index >= length || index < -length) {
    throw ValueError(formatted("there is no item {} among {}", index, length));
  }
  const auto at = static_cast<std::size_t>(index < 0 ? index + length : index);
  return sequence.is_text() ? Value(sequence.text()[at]) : sequence.items().values()[at];
}

Value make_range(Operands operands) {
  const NumberRange range = range_of(operands);
  require_length(static_cast<std::uint64_t>(range.length));
  Values items;
  items.reserve(static_cast<std::size_t>(range.length));
  for (Number place = 0; place < range.length; ++place) items.emplace_back(range[place]);
  return Value::list(std::move(items));
}

char only_symbol(const Value& value) {
  if (value.text().size() != 1) {
    throw ValueError("expected one symbol, found " + excerpt(value.text()));
  }
  return value.text().front();
}

Value to_number(const Value& value) {
  if (!value.is_text()) return value.finite();
  if (const char* const symbol = value.as<char>(); symbol != nullptr && is_digit(*symbol)) {
    return Number{*symbol - '0'};
  }
  const auto number = parse_number<Number>(trim(value.text()));
  if (!number || *number == infinity || *number <= -infinity) {
    throw ValueError("expected digits, found " + excerpt(value.text()));
  }
  return *number;
}

Value apply_to_directions(Builtin builtin, Operands operands) {
  if (builtin == square) {
    return offsets_within(operands[0].number(), [](int /*rows*/, int /*cols*/) { return true; });
  }
  if (builtin == arrow) {
    const std::size_t at = std::string_view("^v<>UDLR").find(only_symbol(operands[0]));
    if (at == std::string_view::npos) {
      throw ValueError("expected one of ^v<> or UDLR, found " + excerpt(operands[0].text()));
    }
    return lettered.at(at % 4);
  }
  const Point point = operands[0].point();
  if (builtin == turn_left) return Point{point.floor, -point.col, point.row};
  if (builtin == turn_right) return Point{point.floor, point.col, -point.row};
  if (builtin == manhattan) {
    const Point gap = point - operands[1].point();
    return std::abs(Number{gap.row}) + std::abs(gap.col) + std::abs(gap.floor);
  }
  const auto* const known = std::ranges::find(lettered, point);
  if (known == lettered.end()) throw ValueError("only up, down, left and right have a letter");
  return item_at(operands[1], known - lettered.begin());
}

Value apply_to_case(Builtin builtin, const Value& value) {
  // So that a test on a neighbour needs no `inside`.
  if (value.as<Value::Outside>() != nullptr) {
    return builtin == lower || builtin == upper ? value : Value(false);
  }
  std::string text(value.text());
  const auto has = [&](auto kind) { return std::ranges::any_of(text, kind); };
  if (builtin == isdigit) return !text.empty() && std::ranges::all_of(text, is_digit);
  if (builtin == islower) return has(is_lower) && !has(is_upper);
  if (builtin == isupper) return has(is_upper) && !has(is_lower);
  for (char& c : text) c = (builtin == lower ? is_upper(c) : is_lower(c)) ? other_case(c) : c;
  return text;
}

Value place_of(const Value& sequence, const Value& item) {
  const std::size_t at = sequence.is_text()
                             ? sequence.text().find(item.text())
                             : sequence.items().find(item).value_or(std::string_view::npos);
  if (at == std::string_view::npos) throw ValueError("this has no such item");
  return static_cast<Number>(at);
}

Value count_in(const Value& sequence, const Value& item) {
  if (!sequence.is_text()) {
    return Number{std::count(sequence.items().begin(), sequence.items().end(), item)};
  }
  Number found = 0;
  const std::size_t step = std::max<std::size_t>(item.text().size(), 1);
  for (auto at = sequence.text().find(item.text()); at != std::string_view::npos;
       at = sequence.text().find(item.text(), at + step)) {
    ++found;
  }
  return found;
}

Value apply_to_items(Builtin builtin, Operands operands) {
  const Value items = operands.empty() ? Value::list({}) : as_list(operands.back());
  if (builtin == set) return Value::set(items.items().values());
  if (builtin == list) return Value::list(items.items().values());
  Number total = 0;
  std::string text;
  for (const Value& item : items.items()) {
    if (builtin == sum) {
      total = plus(total, item.number());
      continue;
    }
    text.append(&item == items.items().values().data() ? "" : operands[0].text())
        .append(item.text());
    require_length(text.size());
  }
  return builtin == sum ? Value(total) : Value(std::move(text));
}

}  // namespace

NumberRange range_of(Operands operands) {
  const Number first = operands.size() > 1 ? operands[0].finite() : 0;
  const Number end = operands[operands.size() > 1 ? 1 : 0].finite();
  const Number step = operands.size() > 2 ? operands[2].finite() : 1;
  return {first, step, std::max<Number>(-floor_quotient(plus(first, -end), step), 0)};
}

Value as_list(const Value& value) {
  if (value.is_list()) return value;
  return value.is_text() ? Value::list(Values(value.text().begin(), value.text().end()))
                         : Value::list({value});
}

bool contains(const Value& collection, const Value& item) {
  if (collection.is_list()) return collection.items().find(item).has_value();
  return item.is_text() && collection.text().find(item.text()) != std::string_view::npos;
}

Value apply_operator(Builtin builtin, const Value& left, const Value& right) {
  const bool is_point = left.as<Point>() != nullptr;
  switch (builtin) {
    case add:
      if (left.is_text() || left.is_list()) return joined(left, right);
      return is_point ? Value(left.point() + right.point())
                      : Value(plus(left.number(), right.number()));
    case subtract:
      if (left.is_list()) return of_sets(builtin, left.items(), right.items());
      return is_point ? Value(left.point() - right.point())
                      : Value(plus(left.number(), -right.number()));
    case multiply: return multiplied(left, right);
    case divide: return floor_quotient(left.number(), right.number());
    case remainder: return remainder_of(left, right.finite());
    case Builtin::power: return language::power(left.finite(), right.finite());
    case shift_left: return shifted_left(left.finite(), right.finite());
    case shift_right: return shifted_right(left.finite(), right.finite());
    case equal: return left == right;
    case not_equal: return left != right;
    case less:
    case less_equal: return is_less(left, right, builtin == less_equal);
    case greater:
    case greater_equal: return is_less(right, left, builtin == greater_equal);
    case in:
    case not_in: return contains(right, left) == (builtin == in);
    case index: return item_at(left, right.finite());
    default: return bitwise(builtin, left, right);
  }
}

Value apply_builtin(Builtin builtin, Operands operands) {
  switch (builtin) {
    case negate: return multiplied(operands[0], Number{-1});
    case invert: return plus(-operands[0].finite(), -1);
    case logical_not: return !operands[0].is_true();
    case Builtin::make_point:
      return language::make_point(operands[0].number(), operands[1].number(),
                                  operands.size() > 2 ? operands[2].number() : 0);
    case abs: return std::abs(operands[0].number());
    case len:
      return static_cast<Number>(operands[0].is_text() ? operands[0].text().size()
                                                       : operands[0].items().size());
    case range: return make_range(operands);
    case int_: return to_number(operands[0]);
    case ord: return Number{static_cast<unsigned char>(only_symbol(operands[0]))};
    case chr:
      if (operands[0].number() < 0 || operands[0].number() > 127) {
        throw ValueError("expected the number of an ASCII character");
      }
      return static_cast<char>(operands[0].number());
    case sum:
    case set:
    case list:
    case join: return apply_to_items(builtin, operands);
    case manhattan:
    case turn_left:
    case turn_right:
    case arrow:
    case letter:
    case square: return apply_to_directions(builtin, operands);
    case lower:
    case upper:
    case isdigit:
    case islower:
    case isupper: return apply_to_case(builtin, operands[0]);
    case index_of: return place_of(operands[0], operands[1]);
    case count_of: return count_in(operands[0], operands[1]);
    default: return apply_operator(builtin, operands[0], operands[1]);
  }
}

}  // namespace gridproof::language
