#include "gridproof/language/value.hpp"

#include <algorithm>
#include <numeric>

#include <boost/container_hash/hash.hpp>

#include "gridproof/core/sorting.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::language {

Value::Value(std::string text) : Value() {
  require_length(text.size());
  *this = text.size() == 1 ? Value(text.front()) : Value(Kind::text, new Text{{}, std::move(text)});
}

Value Value::list(std::vector<Value> items) {
  require_length(items.size());
  return {Kind::list, new List(std::move(items), false)};
}

Value Value::set(std::vector<Value> items) {
  return {Kind::list, new List(distinct(std::move(items)), true)};
}

Value Value::count(std::string digits) {
  if (const auto number = parse_number<Number>(digits); number && *number != infinity) {
    return *number;
  }
  return {Kind::huge, new Huge{{}, std::move(digits)}};
}

void Value::release() const {
  const Shared* const shared = held_.shared.value;
  if (shared->owners.fetch_sub(1, std::memory_order_acq_rel) > 1) return;
  switch (kind()) {
    case Kind::text: delete static_cast<const Text*>(shared); break;
    case Kind::list: delete static_cast<const List*>(shared); break;
    default: delete static_cast<const Huge*>(shared);
  }
}

void Value::fail(std::string_view expected) const {
  if (as<Outside>() != nullptr) {
    throw ValueError(formatted("expected {}, found a cell outside the board", expected));
  }
  if (as<Huge>() != nullptr) {
    throw ValueError(
        "this count needs more than 64 bits, so it can only be printed, compared or reduced with "
        "%");
  }
  throw ValueError(formatted("expected {}, found a value of another type", expected));
}

Number Value::finite() const {
  const Number value = number();
  if (value == infinity || value == -infinity) {
    throw ValueError("expected a whole number, found inf");
  }
  return value;
}

bool Value::has_content() const {
  if (is_text()) return !text().empty();
  return is_list() ? items().size() > 0 : as<Outside>() == nullptr;
}

std::size_t Value::hash() const {
  if (is_number()) return static_cast<std::size_t>(number()) * 0x9E3779B97F4A7C15U;
  if (const auto* const point = as<Point>()) {
    return Value((Number{point->floor} << 40) + (Number{point->row} << 20) + point->col).hash();
  }
  if (is_text()) return std::hash<std::string_view>()(text());
  return is_list() ? items().hash() : 0;
}

std::strong_ordering Value::compare_rest(const Value& left, const Value& right) {
  if (left.is_text() && right.is_text()) return left.text() <=> right.text();
  if (left.is_list() && right.is_list()) {
    if (&left.items() == &right.items()) return std::strong_ordering::equal;
    return left.items().values() <=> right.items().values();
  }
  const auto* const one = left.as<Value::Huge>();
  const auto* const other = right.as<Value::Huge>();
  if (one != nullptr && other != nullptr) {
    return std::pair(one->digits.size(), std::string_view(one->digits)) <=>
           std::pair(other->digits.size(), std::string_view(other->digits));
  }
  if (one != nullptr && right.is_number()) {
    return infinity - 1 <=> (right.number() == infinity ? infinity : 0);
  }
  if (other != nullptr && left.is_number()) return 0 <=> (right <=> left);
  return left.kind() <=> right.kind();
}

std::size_t ValueHash::operator()(const std::vector<Value>& values) const {
  std::size_t seed = values.size();
  for (const Value& value : values) boost::hash_combine(seed, value.hash());
  return seed;
}

std::size_t List::hash() const {
  if (hash_ == 0) hash_ = ValueHash()(items_);
  return hash_;
}

std::optional<std::size_t> List::find(const Value& item) const {
  constexpr std::size_t few = 8;
  if (items_.size() <= few || (scans_ < few && ++scans_ <= few)) {
    const auto found = std::find(items_.begin(), items_.end(), item);
    return found == items_.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - items_.begin());
  }
  std::call_once(sorted_, [&] {
    sorted_places_ = std::make_unique<std::vector<std::uint32_t>>(items_.size());
    std::iota(sorted_places_->begin(), sorted_places_->end(), 0U);
    if (!std::is_sorted(items_.begin(), items_.end())) {
      std::stable_sort(sorted_places_->begin(), sorted_places_->end(),
                       [&](auto one, auto other) { return items_[one] < items_[other]; });
    }
  });
  const auto place = std::partition_point(sorted_places_->begin(), sorted_places_->end(),
                                          [&](auto each) { return items_[each] < item; });
  if (place == sorted_places_->end() || items_[*place] != item) return std::nullopt;
  return *place;
}

void require_length(std::uint64_t length) {
  if (length > longest_list) {
    throw ValueError(formatted("a list or a text may have at most {} items", longest_list));
  }
}

}  // namespace gridproof::language
