#include <algorithm>
#include <map>

#include "gridproof/model/arithmetic.hpp"
#include "gridproof/results/model_puzzle.hpp"

namespace gridproof::language {
namespace {

class TimedPuzzle final : public ModelPuzzle {
 public:
  explicit TimedPuzzle(Model& model) : ModelPuzzle(model) {
    properties_.uses_time = false;
    properties_.is_layered = true;
  }

  [[nodiscard]] Node node(State state) const override { return arrivals_[state].first; }
  State state_of(Node node) override { return number(node, scoring().neutral()); }

  const Successors& starts() override {
    if (starts_.empty()) add(start_nodes(), scoring().neutral(), starts_);
    return starts_;
  }

  void add_moves(State state, Cost /*time*/, Successors& moves) override {
    const auto [from, time] = arrivals_[state];
    std::vector<Transition> transitions;
    model_.add_moves(from, time, transitions);
    add(transitions, time, moves);
  }

 private:
  State number(Node node, Cost time) {
    const auto [entry, is_new] =
        numbers_[node].try_emplace(time, static_cast<State>(arrivals_.size()));
    if (is_new) arrivals_.emplace_back(node, time);
    return entry->second;
  }

  void add(const std::vector<Transition>& transitions, Cost time, Successors& moves) {
    // A route can go round for ever, so a node takes only so many times, and then only better ones.
    constexpr std::size_t most_times = 32;
    for (const Transition& move : transitions) {
      budget().spend(10);
      const Cost arrival = scoring().extended(time, move.cost);
      const std::map<Cost, State>& times = numbers_[move.target];
      if (times.size() < most_times || times.contains(arrival) ||
          scoring().is_better(arrival,
                              (scoring().minimizes() ? *times.begin() : *times.rbegin()).first)) {
        moves.emplace_back(number(move.target, arrival), move_of(move.dir), move.cost);
      }
    }
  }

  std::map<Node, std::map<Cost, State>> numbers_;
  std::vector<std::pair<Node, Cost>> arrivals_;
  Successors starts_;
};

}  // namespace

std::unique_ptr<ModelPuzzle> timed_puzzle(Model& model) {
  return std::make_unique<TimedPuzzle>(model);
}

}  // namespace gridproof::language
