#pragma once

#include <atomic>
#include <compare>
#include <cstdint>
#include <limits>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace gridproof::language {

using Number = std::int64_t;
inline constexpr Number infinity = std::numeric_limits<Number>::max();
/// The most items of a list, or characters of a text.
inline constexpr std::size_t longest_list = 20'000'000;

/// A cell or an offset. They compare in reading order.
struct Point {
  std::int32_t floor = 0;
  std::int32_t row = 0;
  std::int32_t col = 0;

  friend auto operator<=>(const Point&, const Point&) = default;
};

/// A value that an operation cannot take. The evaluator adds the place.
struct ValueError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class List;

/// What an expression gives. Copies are cheap.
class Value {
 public:
  /// What `board` holds beyond its edge.
  struct Outside {
    friend auto operator<=>(Outside, Outside) = default;
  };
  /// A count of routes beyond 64 bits, in decimal.
  struct Huge {
    std::shared_ptr<const std::string> digits;
  };

  Value() = default;
  Value(Number number) : held_(number) {}
  Value(bool truth) : held_(truth) {}
  Value(Point point) : held_(point) {}
  Value(char symbol) : held_(symbol) {}
  Value(Outside outside) : held_(outside) {}
  Value(const char*) = delete;
  Value(std::string text);

  static Value list(std::vector<Value> items);
  /// Sorts `items` and drops the repeats.
  static Value set(std::vector<Value> items);
  static Value count(std::string digits);

  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&held_);
  }
  [[nodiscard]] bool is_number() const { return as<Number>() != nullptr || as<bool>() != nullptr; }
  [[nodiscard]] bool is_text() const { return as<char>() != nullptr || as<Text>() != nullptr; }
  /// Or a set.
  [[nodiscard]] bool is_list() const { return as<Items>() != nullptr; }

  // These throw a ValueError for a value of another kind.
  [[nodiscard]] Number number() const {
    if (const auto* const number = as<Number>()) return *number;
    return number_of_other_kind();
  }
  /// Neither `inf` nor `-inf`.
  [[nodiscard]] Number finite() const;
  [[nodiscard]] Point point() const;
  /// Valid while this value lives and stays in place.
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] const List& items() const;

  /// As Python has it: zero and empty things are false.
  [[nodiscard]] bool is_true() const;
  [[nodiscard]] std::size_t hash() const;

  friend bool operator==(const Value& left, const Value& right);
  friend std::strong_ordering operator<=>(const Value& left, const Value& right);

 private:
  using Text = std::shared_ptr<const std::string>;
  using Items = std::shared_ptr<const List>;

  [[nodiscard]] Number number_of_other_kind() const;
  [[noreturn]] void fail(std::string_view expected) const;

  std::variant<Number, bool, Point, char, Outside, Text, Items, Huge> held_;
};

struct ValueHash {
  std::size_t operator()(const Value& value) const { return value.hash(); }
  std::size_t operator()(const std::vector<Value>& values) const;
};

/// The items of a list, or those of a set in order.
class List {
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

/// Throws a ValueError if a list or a text of this length is beyond the limit.
void require_length(std::uint64_t length);

}  // namespace gridproof::language
