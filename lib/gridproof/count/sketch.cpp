#include "gridproof/count/sketch.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include <boost/range/iterator_range.hpp>

#include "gridproof/rules/state_set.hpp"

namespace gridproof {
namespace {

using Subset = std::vector<Vertex>;

bool is_ambiguous(const Sketch& sketch, bool merges_stays) {
  std::vector<Cell> cells;
  const auto has_repeat = [&] {
    std::ranges::sort(cells);
    return std::ranges::adjacent_find(cells) != cells.end();
  };
  for (const Vertex start : sketch.starts) cells.push_back(sketch.places[start].cell);
  for (auto edge = sketch.edges.begin(); edge != sketch.edges.end(); ++edge) {
    if (edge == sketch.edges.begin() || edge[-1].source != edge->source) {
      if (has_repeat()) return true;
      cells.assign(merges_stays ? 1 : 0, sketch.places[edge->source].cell);
    }
    cells.push_back(sketch.places[edge->target].cell);
  }
  return has_repeat();
}

class SubsetConstruction {
 public:
  SubsetConstruction(const Sketch& sketch, bool merges_stays, Budget& budget)
      : graph_(make_state_graph(sketch.places, sketch.edges)),
        goals_(sketch.goals),
        merges_stays_(merges_stays),
        held_(budget) {
    result_.starts = numbers_by_cell(sketch.starts);
  }

  Sketch run() && {
    for (Vertex vertex = 0; vertex < subsets_.size(); ++vertex) {
      Subset next;
      for (const Vertex member : *subsets_[vertex]) {
        for (const Vertex target : boost::make_iterator_range(adjacent_vertices(member, graph_))) {
          if (!is_stay(member, target)) next.push_back(target);
        }
      }
      for (const Vertex target : numbers_by_cell(next)) result_.edges.push_back({vertex, target});
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_stay(Vertex from, Vertex to) const {
    return merges_stays_ && graph_[from].cell == graph_[to].cell;
  }

  std::vector<Vertex> numbers_by_cell(const Subset& members) {
    held_.budget().spend(10 * members.size());
    std::map<Cell, Subset> groups;
    for (const Vertex member : members) groups[graph_[member].cell].push_back(member);
    std::vector<Vertex> numbers;
    numbers.reserve(groups.size());
    for (auto& [cell, group] : groups) numbers.push_back(number(distinct(std::move(group))));
    return numbers;
  }

  Vertex number(Subset members) {
    for (std::size_t at = 0; at < members.size(); ++at) {
      const Vertex member = members[at];
      for (const Vertex target : boost::make_iterator_range(adjacent_vertices(member, graph_))) {
        if (!is_stay(member, target)) continue;
        held_.budget().spend(members.size());
        if (std::ranges::count(members, target) == 0) members.push_back(target);
      }
    }
    const auto [entry, is_new] =
        numbers_.try_emplace(distinct(std::move(members)), static_cast<Vertex>(subsets_.size()));
    if (is_new) {
      held_.add(256 + sizeof(Vertex) * entry->first.size(), "the routes");
      subsets_.push_back(&entry->first);
      result_.places.push_back(graph_[entry->first.front()]);
      if (std::ranges::any_of(entry->first, std::cref(goals_))) {
        result_.goals.push_back(entry->second);
      }
    }
    return entry->second;
  }

  StateGraph graph_;
  StateSet goals_;
  bool merges_stays_;
  Holding held_;
  std::map<Subset, Vertex> numbers_;
  std::vector<const Subset*> subsets_;
  Sketch result_;
};

}  // namespace

Sketch Sketch::restricted_to(const std::vector<Vertex>& kept) const {
  constexpr Vertex dropped = std::numeric_limits<Vertex>::max();
  std::vector<Vertex> numbers(places.size(), dropped);
  Sketch part;
  for (const Vertex vertex : kept) {
    numbers[vertex] = static_cast<Vertex>(part.places.size());
    part.places.push_back(places[vertex]);
  }
  for (const WeightedEdge& edge : edges) {
    if (numbers[edge.source] != dropped && numbers[edge.target] != dropped) {
      part.edges.push_back({numbers[edge.source], numbers[edge.target]});
    }
  }
  for (const auto ends : {&Sketch::starts, &Sketch::goals}) {
    for (const Vertex end : this->*ends) {
      if (numbers[end] != dropped) (part.*ends).push_back(numbers[end]);
    }
  }
  return part;
}

Sketch Sketch::unambiguous(bool merges_stays, Budget& budget) && {
  return is_ambiguous(*this, merges_stays) ? SubsetConstruction(*this, merges_stays, budget).run()
                                           : std::move(*this);
}

}  // namespace gridproof
