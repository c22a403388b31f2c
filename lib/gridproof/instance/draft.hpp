#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/instance/instance.hpp"
#include "gridproof/language/description.hpp"

namespace gridproof::language {

/// An instance whose values arrive one by one, from a layout or from the arguments of a call. Each
/// case starts by assigning the draft of what stands before the cases, which reuses its memory.
class Draft {
 public:
  Draft(const Description& description, const TextReader& reader);

  /// Once the text has given it, if only as the other side of a square, or if it never will.
  [[nodiscard]] std::optional<std::int32_t> side(std::size_t axis) const { return sides_[axis]; }
  /// Refuses a size that is too large, or that differs from one that is known.
  void set_side(std::size_t axis, Number length, Position where);
  /// What a size or a part of a point must be, for a message.
  [[nodiscard]] std::string expected_side(std::size_t axis) const;
  [[nodiscard]] std::string expected_coordinate(std::size_t axis) const;

  Cells& layer(std::size_t index) { return instance_.layers[index]; }

  /// From now on, what is set of a list goes to this entry.
  void start_entry(std::size_t entry, Position where);
  void set(std::size_t variable, Value value) { slot(variable) = std::move(value); }
  /// `written` counts from the origin. It is refused as soon as the board is known to lack it.
  void set_coordinate(std::size_t variable, std::size_t axis, Number written, Position where);
  /// The value of a count that was read before.
  [[nodiscard]] Number count(const Expression& count);

  void end_query();
  /// The instance of the case that begins at `start`.
  Instance& finish(Position start);

 private:
  struct Coordinate {
    std::size_t axis = 0;
    Number written = 0;
    Position where;
  };

  Value& slot(std::size_t variable);
  void close_lists(Scope scope, std::vector<Value>& values);
  [[nodiscard]] bool has_cells() const;
  [[nodiscard]] Number longest_side() const;
  void require_on_board(const Coordinate& coordinate) const;
  [[noreturn]] void refuse(const Coordinate& coordinate) const;

  const Description* description_;
  const TextReader* reader_;
  Instance instance_;
  std::array<std::optional<std::int32_t>, 3> sides_;
  std::optional<Position> first_side_;
  /// By variable: the values of the query that is being read, and the entries of lists.
  std::vector<Value> query_;
  std::vector<std::vector<Value>> lists_;
  std::size_t entry_ = 0;
  /// Those that came before the size of the board.
  std::vector<Coordinate> unchecked_;
};

/// The axis of an item that is a row, a column or a floor.
constexpr std::size_t axis_of(const Item& item) {
  return item.kind == Item::Kind::row ? 0 : item.kind == Item::Kind::col ? 1 : 2;
}

}  // namespace gridproof::language
