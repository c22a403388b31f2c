#pragma once

#include <map>
#include <optional>
#include <vector>

#include "gridproof/results/cell_kinds.hpp"
#include "gridproof/search/walkway.hpp"

namespace gridproof::language {

/// The rules turned out not to fit a table. The search starts again without one.
struct TableOutgrown {};

/// What a table shows once all the states that can follow the first are in it.
struct TableShape {
  Cost lowest_cost = infinity;
  Cost highest_cost = -infinity;
  bool is_reversible = false;

  /// Whether a move is legal depends on nothing but the kind of cell entered. The rest is for such
  /// a table only.
  bool is_walkway = false;
  CellKinds::Legend legend = {};
  /// By tile; empty unless a cost depends on nothing else either.
  std::vector<Weight> prices = {};
  std::optional<TurnCosts> turn_costs = {};
};

/// What local moves do, for each state and each kind of cell. It is filled as it is used, and
/// serves case after case if the moves read nothing else of the input.
class MoveTable {
 public:
  /// One rule with one of its directions.
  struct Slot {
    /// Among the moves of the search, and among `offsets()`.
    std::size_t rule;
    std::size_t offset;
  };
  /// In a mask: this part of the table is yet to be filled.
  static constexpr MoveMask unknown = MoveMask{1} << 31U;

  static constexpr std::uint32_t illegal = std::uint32_t{1} << 30U;
  static constexpr std::uint32_t unfilled = std::uint32_t{1} << 31U;

  /// Throws TableOutgrown if the moves are too many.
  MoveTable(Model& model, const CellKinds& kinds);

  /// In reading order, each once.
  [[nodiscard]] const std::vector<Move>& offsets() const { return offsets_; }
  /// In the order of their offsets.
  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  [[nodiscard]] bool suits(const CellKinds& kinds) const { return kinds.matches(least_, kinds_); }
  [[nodiscard]] std::uint32_t state_count() const { return states_; }

  /// Where the entries start for a state on a kind of cell. That of the kind entered is to be
  /// added.
  [[nodiscard]] std::size_t row(std::uint32_t state, std::size_t here) const {
    return state * state_stride_ + here * here_stride_;
  }
  /// The legal slots of one offset.
  [[nodiscard]] MoveMask mask(std::size_t entry, std::size_t offset) const {
    return masks_[entry * offsets_.size() + offset];
  }
  [[nodiscard]] bool is_legal(std::size_t entry, std::size_t slot) const {
    return (mask(entry, slots_[slot].offset) >> slot & 1U) != 0;
  }
  [[nodiscard]] std::uint32_t next_state(std::size_t entry, std::size_t slot) const {
    return next_states_[entry * slots_.size() + slot];
  }
  [[nodiscard]] Cost cost(std::size_t entry, std::size_t slot) const {
    return costs_[entry * slots_.size() + slot];
  }

  /// By entry and offset: the next state, `illegal` or `unfilled`. It is of use unless some offset
  /// leads to several states.
  [[nodiscard]] const std::uint32_t* sole_successors() const { return sole_successors_.data(); }
  [[nodiscard]] bool has_choices() const { return has_choices_; }

  /// Makes room for all the states that `model` has numbered.
  void grow(const Model& model);
  /// Unless it is filled already. Throws TableOutgrown if the table gets too large, or a rule
  /// fails: only the model can say whether a route would meet that move.
  void fill(Model& model, const CellKinds& kinds, std::uint32_t state, std::size_t here,
            std::size_t there);
  /// Null unless the table is small.
  const TableShape* shape(Model& model, const CellKinds& kinds);

 private:
  void choose_slots(Model& model);
  std::optional<std::vector<std::uint32_t>> close(Model& model, const CellKinds& kinds,
                                                  const std::vector<std::size_t>& open);

  std::vector<Move> offsets_;
  std::vector<Slot> slots_;
  Number least_;
  std::size_t kinds_;
  std::size_t here_stride_;
  std::size_t state_stride_;
  std::uint32_t states_ = 0;
  std::vector<MoveMask> masks_;
  std::vector<std::uint32_t> next_states_;
  std::vector<Cost> costs_;
  std::vector<std::uint32_t> sole_successors_;
  bool has_choices_ = false;
  /// By first state.
  std::map<std::uint32_t, std::optional<TableShape>> shapes_;
};

/// Of a table that is filled for these states, of which the first is the model's, and these kinds.
TableShape shape_of(const MoveTable& table, const std::vector<std::uint32_t>& states,
                    const std::vector<std::size_t>& kinds, bool reads_here);

}  // namespace gridproof::language
