#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "gridproof/rules/terrain.hpp"

namespace gridproof {

/// A set of states, held as ranges because all the states of a cell are numbered together.
class StateSet {
 public:
  /// From `first` up to, but not including, `last`.
  struct Span {
    State first;
    State last;
    friend auto operator<=>(const Span&, const Span&) = default;
  };

  StateSet() = default;
  /// Two spans are equal or disjoint.
  explicit StateSet(std::vector<Span> spans) : spans_(std::move(spans)) {
    std::erase_if(spans_, [](Span span) { return span.first == span.last; });
    std::sort(spans_.begin(), spans_.end());
    spans_.erase(std::unique(spans_.begin(), spans_.end()), spans_.end());
    if (!spans_.empty()) hull_ = {spans_.front().first, spans_.back().last};
  }

  [[nodiscard]] bool contains(State state) const {
    if (state - hull_.first >= hull_.last - hull_.first) return false;
    return std::ranges::upper_bound(spans_, state, {}, &Span::last)->first <= state;
  }
  /// Lets the set serve as a goal test.
  bool operator()(State state) const { return contains(state); }
  [[nodiscard]] std::vector<State> states() const {
    std::vector<State> all;
    for (const Span span : spans_) {
      for (State state = span.first; state != span.last; ++state) all.push_back(state);
    }
    return all;
  }

 private:
  std::vector<Span> spans_;
  Span hull_{0, 0};
};

/// A query in terms of states.
struct Ends {
  /// Sorted, each once.
  std::vector<State> starts;
  StateSet goals;
};

/// No route starts on a wall. One may end there, if the rules let it in.
template <class GridRules>
Ends ends_of(const GridRules& rules, const Query& query) {
  const Terrain& terrain = rules.terrain();
  std::vector<State> starts;
  for (const Cell start : query.starts) {
    if (terrain.is_open(start)) starts.push_back(rules.start_state(terrain.index(start)));
  }
  std::ranges::sort(starts);
  starts.erase(std::unique(starts.begin(), starts.end()), starts.end());

  std::vector<StateSet::Span> goals;
  for (const Cell goal : query.goals) {
    if (!terrain.is_open(goal) && terrain.rules().breaks == 0) continue;
    const TileIndex index = terrain.index(goal);
    goals.push_back({index << rules.layer_bits(), (index + 1) << rules.layer_bits()});
  }
  return {std::move(starts), StateSet(std::move(goals))};
}

}  // namespace gridproof
