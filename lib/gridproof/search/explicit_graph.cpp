#include "gridproof/search/explicit_graph.hpp"

#include <queue>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <boost/range/iterator_range.hpp>

#include "gridproof/core/paged_array.hpp"
#include "gridproof/graph/all_white.hpp"
#include "gridproof/graph/lazy_graph.hpp"

namespace gridproof {
namespace {

constexpr Vertex origin_vertex = ExplicitGraph::origin;

/// A puzzle as a BGL IncidenceGraph that grows: a vertex gets its edges when it is expanded.
class Unfolding : public IncidenceTraits {
 public:
  struct Arc {
    Vertex source;
    Vertex target;
    MoveLabel label;
  };
  /// The place of an arc.
  using edge_descriptor = std::uint32_t;
  using out_edge_iterator = boost::counting_iterator<std::uint32_t>;

  explicit Unfolding(Puzzle& puzzle)
      : puzzle_(puzzle),
        records_(1),
        numbers_(puzzle.budget()),
        moves_(puzzle.starts()),
        held_(puzzle.budget()) {}

  void expand(Vertex vertex, Cost time) {
    if (vertex != origin_vertex) {
      moves_.clear();
      puzzle_.add_moves(records_[vertex].state, time, moves_);
    }
    puzzle_.budget().spend(4 + 2 * moves_.size());
    held_.add(2 * (sizeof(Record) + moves_.size() * sizeof(Arc)), "the explicit graph");
    if (arcs_.size() + moves_.size() > std::numeric_limits<std::uint32_t>::max()) {
      throw LimitError("expected an explicit graph of fewer than 2^32 edges, found more");
    }
    const auto first = static_cast<std::uint32_t>(arcs_.size());
    for (const Successor& move : moves_) {
      arcs_.push_back({vertex, number(move.state), {move.cost, move.move}});
    }
    records_[vertex].first = first;
    records_[vertex].end = static_cast<std::uint32_t>(arcs_.size());
  }

  [[nodiscard]] std::size_t size() const { return records_.size(); }
  [[nodiscard]] const Arc& arc(std::uint32_t edge) const { return arcs_[edge]; }

  /// Leaves out the arcs that a later expansion has replaced.
  MoveGraph finish(std::vector<State>& states) && {
    std::vector<std::uint32_t> edges;
    edges.reserve(arcs_.size());
    for (const Record& record : records_) {
      edges.insert(edges.end(), out_edge_iterator(record.first), out_edge_iterator(record.end));
    }
    const auto ends = [&](std::uint32_t edge) {
      return std::pair(arcs_[edge].source, arcs_[edge].target);
    };
    const auto label = [&](std::uint32_t edge) { return arcs_[edge].label; };
    auto graph = graph_of_sorted_edges<MoveGraph>(
        boost::make_transform_iterator(edges.begin(), ends),
        boost::make_transform_iterator(edges.end(), ends),
        boost::make_transform_iterator(edges.begin(), label), static_cast<Vertex>(size()),
        static_cast<std::uint32_t>(edges.size()));
    for (const Record& record : records_) states.push_back(record.state);
    for (Vertex vertex = origin_vertex + 1; vertex < size(); ++vertex) {
      graph[vertex] = puzzle_.place(states[vertex]);
    }
    return graph;
  }

  friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(Vertex vertex,
                                                                   const Unfolding& graph) {
    return {graph.records_[vertex].first, graph.records_[vertex].end};
  }
  [[maybe_unused]] friend std::size_t out_degree(Vertex vertex, const Unfolding& graph) {
    return graph.records_[vertex].end - graph.records_[vertex].first;
  }
  friend Vertex source(std::uint32_t edge, const Unfolding& graph) {
    return graph.arcs_[edge].source;
  }
  friend Vertex target(std::uint32_t edge, const Unfolding& graph) {
    return graph.arcs_[edge].target;
  }

 private:
  struct Record {
    State state = 0;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  Vertex number(State state) {
    Vertex& vertex = numbers_[state];
    if (vertex == origin_vertex) {
      vertex = static_cast<Vertex>(records_.size());
      records_.push_back({state});
    }
    return vertex;
  }

  Puzzle& puzzle_;
  std::vector<Record> records_;
  std::vector<Arc> arcs_;
  PagedArray<Vertex> numbers_;
  Successors moves_;
  Holding held_;
};

/// A BGL Buffer that takes a vertex whenever its time improves, and gives out the earliest. Once a
/// move has turned time back, it gives them out in turn, as Bellman and Ford do.
class TimeQueue {
 public:
  explicit TimeQueue(Scoring scoring) : scoring_(scoring), times_{scoring.neutral()} {
    entries_.push({0, origin_vertex, times_[origin_vertex]});
  }

  [[nodiscard]] Cost time(Vertex vertex) const { return times_[vertex]; }

  void relax(const Unfolding& graph, const Unfolding::Arc& arc) {
    times_.resize(graph.size(), scoring_.worst());
    const Cost time = scoring_.extended(times_[arc.source], arc.label.cost);
    is_in_turn_ = is_in_turn_ ||
                  (arc.source != origin_vertex && scoring_.is_better(time, times_[arc.source]));
    if (!scoring_.is_better(time, times_[arc.target])) return;
    times_[arc.target] = time;
    lengths_.resize(times_.size());
    // A best route with more moves than there are vertices has a cycle that improves it.
    lengths_[arc.target] = lengths_[arc.source] + 1;
    if (lengths_[arc.target] > graph.size()) {
      throw ValueError("negative costs and 'maximize sum' need rules without a cycle");
    }
    entries_.push({is_in_turn_ ? ++turn_ : scoring_.minimizes() ? time : -time, arc.target, time});
  }

  bool empty() {
    while (!entries_.empty() && entries_.top().time != times_[entries_.top().vertex]) {
      entries_.pop();
    }
    return entries_.empty();
  }
  [[nodiscard]] Vertex top() const { return entries_.top().vertex; }
  void pop() { entries_.pop(); }
  /// `relax` has done it, if the edge was of use.
  void push(Vertex /*vertex*/) {}

 private:
  struct Entry {
    Cost rank;
    Vertex vertex;
    Cost time;

    bool operator<(const Entry& other) const { return rank > other.rank; }
  };

  Scoring scoring_;
  std::vector<Cost> times_;
  std::vector<std::uint32_t> lengths_;
  std::priority_queue<Entry> entries_;
  bool is_in_turn_ = false;
  Cost turn_ = infinity / 2;
};

struct TimedVisitor : boost::default_bfs_visitor {
  Unfolding* unfolding;
  TimeQueue* queue;

  void examine_vertex(Vertex vertex, const Unfolding& /*graph*/) const {
    unfolding->expand(vertex, queue->time(vertex));
  }
  void tree_edge(std::uint32_t edge, const Unfolding& graph) const {
    queue->relax(graph, graph.arc(edge));
  }
};

MoveGraph unfold(Puzzle& puzzle, std::vector<State>& states) {
  Unfolding unfolding(puzzle);
  if (puzzle.properties().uses_time) {
    TimeQueue queue(puzzle.scoring());
    const Vertex* const no_sources = nullptr;
    boost::breadth_first_visit(unfolding, no_sources, no_sources, queue,
                               TimedVisitor{{}, &unfolding, &queue}, AllWhite{});
  } else {
    // Vertices are numbered as they are met, so this reaches them all.
    for (Vertex vertex = origin_vertex; vertex < unfolding.size(); ++vertex) {
      unfolding.expand(vertex, 0);
    }
  }
  return std::move(unfolding).finish(states);
}

}  // namespace

ExplicitGraph::ExplicitGraph(Puzzle& source)
    : Puzzle(source.properties(), source.budget()),
      source_(source),
      held_(source.budget()),
      graph_(unfold(source, states_)) {
  // A vertex also has its place in the arrays of the searches.
  held_.add(std::uint64_t{size()} * (sizeof(Place) + 6 * sizeof(Cost)) +
                std::uint64_t{num_edges(graph_)} * (sizeof(MoveLabel) + sizeof(Vertex)),
            "the explicit graph");
  properties_.uses_time = false;
  add_moves(origin, 0, starts_);
}

std::vector<Vertex> ExplicitGraph::goals() {
  std::vector<Vertex> goals;
  for (Vertex vertex = origin + 1; vertex < size(); ++vertex) {
    if (is_goal(vertex)) goals.push_back(vertex);
  }
  return goals;
}

void ExplicitGraph::add_moves(State vertex, Cost /*time*/, Successors& moves) {
  for (const Edge edge : boost::make_iterator_range(out_edges(vertex, graph_))) {
    moves.emplace_back(target(edge, graph_), graph_[edge].move, graph_[edge].cost);
  }
}

}  // namespace gridproof
