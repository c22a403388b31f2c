#pragma once

#include <array>
#include <optional>

#include "gridproof/instance/read_input.hpp"

namespace gridproof::language {

/// An instance whose values arrive one by one, from a layout or from the arguments of a call. Each
/// case starts as a copy of the draft that holds what stands before the cases.
class Draft {
 public:
  Draft(const Description& description, TextReader& reader);

  [[nodiscard]] std::optional<std::int32_t> side(std::size_t axis) const { return sides_.at(axis); }
  /// The same, or the size that a square or the description implies.
  [[nodiscard]] std::optional<std::int32_t> implied_side(std::size_t axis) const;
  /// Refuses a size that differs from one that is known.
  void set_side(std::size_t axis, Number length, Position where);

  /// For a list, `item` goes to its last entry.
  void set(const Item& item, const Value& value, Position where);
  /// Makes room for one more entry in each list that `lines` read, or empties those lists.
  void add_entry(const std::vector<LayoutPart>& lines);
  void clear_lists(const std::vector<LayoutPart>& lines);
  /// The value of a count that was read before.
  [[nodiscard]] Number count(const Expression& count) const;

  void end_query();
  /// Completes the case and shows it to `visit`.
  void emit(Position start, const VisitInstance& visit);

  Instance instance;

 private:
  [[nodiscard]] std::vector<Value> values(Scope scope);
  void require_on_board(const Variable& variable, const Value& value, Position where) const;

  const Description& description_;
  TextReader& reader_;
  std::array<std::optional<std::int32_t>, 3> sides_;
  /// By variable: its entries, of which all but a list have one, and where it was last read.
  std::vector<std::vector<Value>> entries_;
  std::vector<Position> positions_;
  std::vector<std::vector<Position>> query_positions_;
};

/// The two ways to write an input.
void read_by_layout(const Description& description, TextReader& reader, const VisitInstance& visit);
void read_calls(const Description& description, TextReader& reader, const VisitInstance& visit);

}  // namespace gridproof::language
