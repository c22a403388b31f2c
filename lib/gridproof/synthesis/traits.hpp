#pragma once

#include <unordered_map>

#include "gridproof/synthesis/palette.hpp"
#include "gridproof/synthesis/reads.hpp"

namespace gridproof::language {

/// How an input says where routes start, or where they end. At most one member is set.
struct End {
  std::optional<Marker> marker = {};
  /// A `point`, of the case or of each query.
  std::optional<std::size_t> variable = {};
  /// A cell that the sizes alone decide.
  const Expression* fixed = nullptr;

  [[nodiscard]] bool is_free() const { return marker || variable; }
};

/// A promise about what one cell holds, such as `board[s] != "#"`.
struct Footing {
  const Expression* place;
  Value listed;
  bool excludes_listed;
  Value plainest = {};

  [[nodiscard]] bool allows(const Value& value) const;
};

/// The number that `within` holds the cost against.
struct CostBound {
  std::size_t variable;
  /// How far above the cost its least value lies that the cost is within.
  Number slack;
};

/// All that the generator works out from a description, once for all cases.
struct Traits {
  /// The description must outlive it.
  explicit Traits(const Description& described);

  /// Of layer 0.
  [[nodiscard]] const Palette& board() const { return palettes.front(); }
  [[nodiscard]] bool has_walls() const { return !board().walls.empty(); }

  const Description& description;
  std::vector<Condition> conditions;
  /// The bounds and choices of the facts that no input changes.
  std::unordered_map<const Expression*, Value> constants;
  /// By layer.
  std::vector<Palette> palettes;

  const LayoutPart* queries = nullptr;
  /// The variables that count the cases and the queries.
  std::optional<std::size_t> case_count;
  std::optional<std::size_t> query_count;
  /// The points of a case, and its numbers whose bounds depend on the cells.
  std::vector<std::size_t> drawn_after_cells;
  /// A case that is valid alone may not be so at another place of an input.
  bool facts_count_cases = false;
  /// A line of a case may be one that an `until` names.
  bool may_look_like_end = false;

  End start;
  End goal;
  bool ends_differ = false;
  bool allows_many_starts = false;
  bool promises_route = false;
  /// For the markers and the ends.
  double least_cells = 1;
  std::vector<Footing> footings;
  std::optional<CostBound> cost_bound;

  /// A list of points that are the walls of a board whose cells hold nothing. They are drawn as the
  /// symbols of `board()`, and listed afterwards.
  std::optional<std::size_t> wall_list;
  /// The small letters whose capitals are doors.
  std::string keys;
  /// A wall that a route may pass, at a price in its state.
  std::optional<Value> breakable;
  /// What a move compares that state with; null for a truth value.
  const Expression* most_breaks = nullptr;
  /// The offsets of the moves on open ground.
  std::vector<Point> steps;
};

}  // namespace gridproof::language
