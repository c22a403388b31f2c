#pragma once

#include <atomic>
#include <compare>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "gridproof/core/scoring.hpp"

namespace gridproof::language {

using Number = std::int64_t;

/// The most items of a list, or characters of a text.
inline constexpr std::size_t longest_list = 20'000'000;

/// A cell or an offset. They compare in reading order.
struct Point {
  std::int32_t floor = 0;
  std::int32_t row = 0;
  std::int32_t col = 0;

  friend auto operator<=>(const Point&, const Point&) = default;
};

class List;

/// What the copies of a value share.
struct Shared {
  mutable std::atomic<std::uint32_t> owners = 1;
};

/// What an expression gives. It is two words, and copies are cheap.
class Value {
 public:
  /// What `board` holds beyond its edge.
  struct Outside {};
  /// A count of routes beyond 64 bits, in decimal.
  struct Huge : Shared {
    std::string digits;
  };

  Value() : Value(Number{0}) {}
  Value(Number number) : held_{.number = {Kind::number, number}} {}
  Value(bool truth) : held_{.truth = {Kind::truth, truth}} {}
  Value(Point point) : held_{.point = {Kind::point, point}} {}
  Value(char symbol) : held_{.symbol = {Kind::symbol, symbol}} {}
  Value(Outside outside) : held_{.outside = {Kind::outside, outside}} {}
  Value(const char*) = delete;
  Value(std::string text);

  Value(const Value& other) noexcept : held_(other.held_) {
    if (is_shared()) held_.shared.value->owners.fetch_add(1, std::memory_order_relaxed);
  }
  Value(Value&& other) noexcept : held_(other.held_) { other.held_.number = {Kind::number, 0}; }
  Value& operator=(Value other) noexcept {
    std::swap(held_, other.held_);
    return *this;
  }
  /// Frames get new points on every move, and this spares a temporary.
  Value& operator=(Point point) noexcept {
    if (is_shared()) release();
    held_.point = {Kind::point, point};
    return *this;
  }
  ~Value() {
    if (is_shared()) release();
  }

  static Value list(std::vector<Value> items);
  /// Sorts `items` and drops the repeats.
  static Value set(std::vector<Value> items);
  static Value count(std::string digits);

  /// Null for a value of another type.
  template <class Type>
  [[nodiscard]] const Type* as() const {
    if constexpr (std::is_same_v<Type, Huge>) {
      return kind() == Kind::huge ? static_cast<const Huge*>(held_.shared.value) : nullptr;
    } else {
      const auto [wanted, member] = member_of(std::type_identity<Type>());
      return kind() == wanted ? &(held_.*member).value : nullptr;
    }
  }
  [[nodiscard]] bool is_number() const { return kind() <= Kind::truth; }
  [[nodiscard]] bool is_text() const { return kind() == Kind::symbol || kind() == Kind::text; }
  /// Or a set.
  [[nodiscard]] bool is_list() const { return kind() == Kind::list; }

  // These throw a ValueError for a value of another type.
  [[nodiscard]] Number number() const {
    if (kind() == Kind::number) return held_.number.value;
    if (kind() != Kind::truth) fail("a number");
    return held_.truth.value ? 1 : 0;
  }
  /// Neither `inf` nor `-inf`.
  [[nodiscard]] Number finite() const;
  [[nodiscard]] Point point() const {
    if (kind() != Kind::point) fail("a point");
    return held_.point.value;
  }
  /// Valid while this value lives and stays in place.
  [[nodiscard]] std::string_view text() const {
    if (kind() == Kind::symbol) return {&held_.symbol.value, 1};
    if (kind() != Kind::text) fail("a text");
    return static_cast<const Text&>(*held_.shared.value).text;
  }
  [[nodiscard]] const List& items() const;

  /// As Python has it: zero and empty things are false.
  [[nodiscard]] bool is_true() const { return is_number() ? number() != 0 : has_content(); }
  [[nodiscard]] std::size_t hash() const;

  friend bool operator==(const Value& left, const Value& right) { return (left <=> right) == 0; }
  friend std::strong_ordering operator<=>(const Value& left, const Value& right) {
    if (left.is_number() && right.is_number()) return left.number() <=> right.number();
    if (left.kind() != right.kind()) return compare_rest(left, right);
    if (left.kind() == Kind::point) return left.point() <=> right.point();
    return left.kind() == Kind::symbol ? left.held_.symbol.value <=> right.held_.symbol.value
                                       : compare_rest(left, right);
  }

 private:
  enum class Kind : std::uint8_t { number, truth, point, symbol, outside, text, list, huge };
  struct Text : Shared {
    std::string text;
  };
  /// With the kind inside each member of the union, a point needs no third word.
  template <class Type>
  struct Tagged {
    Kind kind;
    Type value;
  };
  union Held {
    Tagged<Number> number;
    Tagged<bool> truth;
    Tagged<Point> point;
    Tagged<char> symbol;
    Tagged<Outside> outside;
    Tagged<const Shared*> shared;
  };
  static constexpr auto member_of(std::type_identity<Number> /*type*/) {
    return std::pair(Kind::number, &Held::number);
  }
  static constexpr auto member_of(std::type_identity<bool> /*type*/) {
    return std::pair(Kind::truth, &Held::truth);
  }
  static constexpr auto member_of(std::type_identity<Point> /*type*/) {
    return std::pair(Kind::point, &Held::point);
  }
  static constexpr auto member_of(std::type_identity<char> /*type*/) {
    return std::pair(Kind::symbol, &Held::symbol);
  }
  static constexpr auto member_of(std::type_identity<Outside> /*type*/) {
    return std::pair(Kind::outside, &Held::outside);
  }

  Value(Kind kind, const Shared* shared) : held_{.shared = {kind, shared}} {}

  [[nodiscard]] Kind kind() const { return held_.number.kind; }
  [[nodiscard]] bool is_shared() const { return kind() >= Kind::text; }
  void release() const;
  [[nodiscard]] bool has_content() const;
  static std::strong_ordering compare_rest(const Value& left, const Value& right);
  [[noreturn]] void fail(std::string_view expected) const;

  Held held_;
};

struct ValueHash {
  std::size_t operator()(const Value& value) const { return value.hash(); }
  std::size_t operator()(const std::vector<Value>& values) const;
};

/// The items of a list, or those of a set in order.
class List : public Shared {
 public:
  List(std::vector<Value> items, bool is_set) : items_(std::move(items)), is_set_(is_set) {}

  [[nodiscard]] const std::vector<Value>& values() const { return items_; }
  [[nodiscard]] auto begin() const { return items_.begin(); }
  [[nodiscard]] auto end() const { return items_.end(); }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  [[nodiscard]] bool is_set() const { return is_set_; }
  [[nodiscard]] std::size_t hash() const;
  /// The first place of `item`. A long list that is asked often answers without a scan.
  [[nodiscard]] std::optional<std::size_t> find(const Value& item) const;

 private:
  std::vector<Value> items_;
  bool is_set_;
  // Threads share the lists of a description.
  mutable std::atomic<unsigned> scans_ = 0;
  mutable std::atomic<std::size_t> hash_ = 0;
  mutable std::once_flag sorted_;
  mutable std::unique_ptr<std::vector<std::uint32_t>> sorted_places_;
};

inline const List& Value::items() const {
  if (!is_list()) fail("a list");
  return static_cast<const List&>(*held_.shared.value);
}

/// Throws a ValueError if a list or a text of this length is beyond the limit.
void require_length(std::uint64_t length);

}  // namespace gridproof::language
