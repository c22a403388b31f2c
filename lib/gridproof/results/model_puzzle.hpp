#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gridproof/model/model.hpp"
#include "gridproof/results/cell_values.hpp"
#include "gridproof/search/puzzle.hpp"

namespace gridproof::language {

Extent extent_of(const Model& model);

/// A model as the searches and the pictures see it. A layer is the number of a state.
class ModelPuzzle : public Puzzle {
 public:
  /// The model must outlive it.
  explicit ModelPuzzle(Model& model);

  [[nodiscard]] virtual Node node(State state) const = 0;
  /// Requires a free cell.
  virtual State state_of(Node node) = 0;
  /// Of the board or its margin.
  virtual bool is_free(Point cell) { return model_.is_free(cell); }

  // Kernels, which say whether they could do it.
  virtual bool flood_costs(CellValues& /*costs*/) { return false; }
  /// Gives the size of each region.
  virtual std::optional<std::vector<Number>> flood_regions(CellValues& /*numbers*/) {
    return std::nullopt;
  }

  const Successors& starts() override;
  bool is_goal(State state) override {
    return properties_.has_goals && model_.is_goal(node(state));
  }
  [[nodiscard]] gridproof::Place place(State state) const override;
  void add_states_at(Cell cell, std::vector<State>& states) override;
  const std::vector<Cell>* goal_cells() override;
  CellLook look(Cell cell) override;
  LayerMeaning meaning(std::uint32_t layer) override;
  [[nodiscard]] std::string state_names() const override;

 protected:
  const std::vector<Transition>& start_nodes();

  Model& model_;
  const Instance& instance_;

 private:
  [[nodiscard]] bool is_special(const Value& content) const;

  std::optional<std::vector<Transition>> start_nodes_;
  std::optional<Successors> starts_;
  bool has_sought_goals_ = false;
  std::optional<std::vector<Cell>> goal_cells_;
};

/// For any rules. It works out the expressions on each move, and numbers the states as they are
/// met.
std::unique_ptr<ModelPuzzle> interpreted_puzzle(Model& model);

/// For small boards only: a state is a node with one of the times at which it is reached.
std::unique_ptr<ModelPuzzle> timed_puzzle(Model& model);

}  // namespace gridproof::language
