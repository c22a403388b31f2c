#pragma once

#include "gridproof/octile/landmarks.hpp"
#include "gridproof/octile/subgoal_map.hpp"

namespace gridproof {

inline bool can_reduce(Size size) { return std::max(size.rows, size.cols) <= longest_subgoal_side; }

/// An octile map made ready for many queries: its subgoal graph, contracted, with landmarks.
/// Threads may share it.
class ReducedMap {
 public:
  /// The terrain, one for an OctileWalk, must outlive it.
  ReducedMap(const Terrain& terrain, const MemoryBudget& memory, unsigned jobs);

  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] const SubgoalMap& subgoals() const { return subgoals_; }
  [[nodiscard]] const StateGraph& graph() const { return graph_; }
  [[nodiscard]] const Hierarchy& hierarchy() const { return hierarchy_; }
  [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }

  /// The graph with the two ends of a query joined to it, sorted by place.
  [[nodiscard]] StateGraph graph_for(Cell start, Cell goal) const;

 private:
  const Terrain& terrain_;
  SubgoalMap subgoals_;
  StateGraph graph_;
  Hierarchy hierarchy_;
  Landmarks landmarks_;
};

}  // namespace gridproof
