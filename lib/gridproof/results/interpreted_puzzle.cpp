#include <limits>

#include "gridproof/model/arithmetic.hpp"
#include "gridproof/results/model_puzzle.hpp"
#include "gridproof/search/survey.hpp"

namespace gridproof::language {
namespace {

class InterpretedPuzzle final : public ModelPuzzle {
 public:
  explicit InterpretedPuzzle(Model& model)
      : ModelPuzzle(model), numbers_(instance_, model.budget()), nodes_(model.budget()) {}

  [[nodiscard]] Node node(State state) const override { return nodes_.get(state); }

  State state_of(Node node) override { return number_of(node); }

  State number_of(const Node& node) {
    State& number = numbers_.at(node.cell, node.state);
    if (number == 0) {
      if (count_ == std::numeric_limits<State>::max() / 2) {
        throw LimitError("expected a search within the limit of 2^31 states, found more");
      }
      nodes_[count_] = node;
      number = ++count_;
    }
    return number - 1;
  }

  void add_moves(State state, Cost time, Successors& moves) override {
    add(state, time, nullptr, moves);
  }

  void add_useful_moves(State state, Cost time, const Survey& known, Successors& moves) override {
    if (std::exchange(survey_, known.identity()) != known.identity()) {
      progress_ = {[this, &known](Point cell, std::uint32_t layer) {
        const State number = numbers_.at(cell, layer);
        return number == 0 ? scoring().worst() : known.cost(number - 1);
      }};
      if (properties_.is_monotone) {
        progress_.lowest_cost = properties_.uniform_cost.value_or(scoring().neutral());
      }
    }
    add(state, time, &progress_, moves);
  }

 private:
  void add(State state, Cost time, SearchProgress* progress, Successors& moves) {
    transitions_.clear();
    model_.add_moves(node(state), time, transitions_, progress);
    budget().spend(6 + 2 * transitions_.size());
    for (const Transition& move : transitions_) {
      moves.emplace_back(number_of(move.target), move_of(move.dir), move.cost);
    }
  }

  /// 1 + a node's state, or 0.
  CellMap<State> numbers_;
  PagedArray<Node> nodes_;
  State count_ = 0;
  std::vector<Transition> transitions_;
  /// The one that `progress_` is about.
  std::optional<std::uint64_t> survey_;
  SearchProgress progress_;
};

}  // namespace

std::unique_ptr<ModelPuzzle> interpreted_puzzle(Model& model) {
  return std::make_unique<InterpretedPuzzle>(model);
}

}  // namespace gridproof::language
