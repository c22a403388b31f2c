#include "gridproof/results/model_graph.hpp"

#include <queue>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/transform_iterator.hpp>

#include "gridproof/graph/all_white.hpp"
#include "gridproof/graph/lazy_graph.hpp"

namespace gridproof::language {
namespace {

/// A model as a BGL IncidenceGraph that grows: a vertex gets its edges when it is expanded.
class Unfolding : public IncidenceTraits {
 public:
  struct Arc {
    ModelVertex source;
    ModelVertex target;
    MoveLabel label;
  };
  /// The place of an arc.
  using edge_descriptor = std::uint32_t;
  using out_edge_iterator = boost::counting_iterator<std::uint32_t>;

  Unfolding(Model& model, std::vector<Transition> starts)
      : model_(model), records_(1), moves_(std::move(starts)) {}
  Unfolding(const Unfolding&) = delete;
  Unfolding& operator=(const Unfolding&) = delete;
  ~Unfolding() { model_.budget().release(held_); }

  void expand(ModelVertex vertex, Number time) {
    if (vertex != origin) {
      moves_.clear();
      model_.add_moves(records_[vertex].node, time, moves_);
    }
    const auto first = static_cast<std::uint32_t>(arcs_.size());
    for (const Transition& move : moves_) {
      arcs_.push_back({vertex, number(move.target), {move.cost, move.dir}});
    }
    records_[vertex].first = first;
    records_[vertex].end = static_cast<std::uint32_t>(arcs_.size());

    model_.budget().spend(10 + 4 * moves_.size());
    const std::uint64_t bytes =
        2 * graph_bytes(records_.size(), arcs_.size()) + numbers_.bytes() + model_.bytes();
    model_.budget().hold(bytes - std::exchange(held_, bytes), "the graph of the rules");
  }

  [[nodiscard]] std::size_t size() const { return records_.size(); }
  [[nodiscard]] const Arc& arc(std::uint32_t edge) const { return arcs_[edge]; }

  /// Leaves out the arcs that a later expansion has replaced.
  ModelGraph finish() && {
    std::vector<std::uint32_t> edges;
    edges.reserve(arcs_.size());
    for (const Record& record : records_) {
      edges.insert(edges.end(), out_edge_iterator(record.first), out_edge_iterator(record.end));
    }
    const auto ends = [&](std::uint32_t edge) {
      return std::pair(arcs_[edge].source, arcs_[edge].target);
    };
    const auto label = [&](std::uint32_t edge) { return arcs_[edge].label; };
    ModelGraph graph(boost::edges_are_sorted, boost::make_transform_iterator(edges.begin(), ends),
                     boost::make_transform_iterator(edges.end(), ends),
                     boost::make_transform_iterator(edges.begin(), label),
                     static_cast<ModelVertex>(size()), static_cast<std::uint32_t>(edges.size()));
    for (ModelVertex vertex = 0; vertex < size(); ++vertex) graph[vertex] = records_[vertex].node;
    return graph;
  }

  friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(ModelVertex vertex,
                                                                   const Unfolding& graph) {
    return {graph.records_[vertex].first, graph.records_[vertex].end};
  }
  [[maybe_unused]] friend std::size_t out_degree(ModelVertex vertex, const Unfolding& graph) {
    return graph.records_[vertex].end - graph.records_[vertex].first;
  }
  friend ModelVertex source(std::uint32_t edge, const Unfolding& graph) {
    return graph.arcs_[edge].source;
  }
  friend ModelVertex target(std::uint32_t edge, const Unfolding& graph) {
    return graph.arcs_[edge].target;
  }

 private:
  struct Record {
    Node node;
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  ModelVertex number(Node node) {
    ModelVertex& vertex = numbers_.at(node.cell, node.state);
    if (vertex == origin) {
      vertex = static_cast<ModelVertex>(records_.size());
      records_.push_back({node});
    }
    return vertex;
  }

  Model& model_;
  std::vector<Record> records_;
  std::vector<Arc> arcs_;
  CellMap<ModelVertex> numbers_;
  std::vector<Transition> moves_;
  std::uint64_t held_ = 0;
};

/// A BGL Buffer that takes a vertex whenever its time improves, and gives out the earliest. Once a
/// move has turned time back, it gives them out in turn, as Bellman and Ford do.
class TimeQueue {
 public:
  explicit TimeQueue(const Model& model) : model_(model), times_{model.neutral()} {
    entries_.push({0, origin, times_[origin]});
  }

  [[nodiscard]] Number time(ModelVertex vertex) const { return times_[vertex]; }

  void relax(const Unfolding& graph, const Unfolding::Arc& arc) {
    times_.resize(graph.size(), model_.worst());
    const Number time = model_.extended(times_[arc.source], arc.label.cost);
    is_in_turn_ =
        is_in_turn_ || (arc.source != origin && model_.is_better(time, times_[arc.source]));
    if (!model_.is_better(time, times_[arc.target])) return;
    times_[arc.target] = time;
    lengths_.resize(times_.size());
    // A best route with more moves than there are vertices has a cycle that improves it.
    lengths_[arc.target] = lengths_[arc.source] + 1;
    if (lengths_[arc.target] > graph.size()) {
      throw ValueError("negative costs and 'maximize sum' need rules without a cycle");
    }
    entries_.push({is_in_turn_ ? ++turn_ : model_.worst() > 0 ? time : -time, arc.target, time});
  }

  bool empty() {
    while (!entries_.empty() && entries_.top().time != times_[entries_.top().vertex]) {
      entries_.pop();
    }
    return entries_.empty();
  }
  [[nodiscard]] ModelVertex top() const { return entries_.top().vertex; }
  void pop() { entries_.pop(); }
  /// `relax` has done it, if the edge was of use.
  void push(ModelVertex /*vertex*/) {}

 private:
  struct Entry {
    Number rank;
    ModelVertex vertex;
    Number time;

    bool operator<(const Entry& other) const { return rank > other.rank; }
  };

  const Model& model_;
  std::vector<Number> times_;
  std::vector<std::uint32_t> lengths_;
  std::priority_queue<Entry> entries_;
  bool is_in_turn_ = false;
  Number turn_ = infinity / 2;
};

struct TimedVisitor : boost::default_bfs_visitor {
  Unfolding* unfolding;
  TimeQueue* queue;

  void examine_vertex(ModelVertex vertex, const Unfolding& /*graph*/) const {
    unfolding->expand(vertex, queue->time(vertex));
  }
  void tree_edge(std::uint32_t edge, const Unfolding& graph) const {
    queue->relax(graph, graph.arc(edge));
  }
};

}  // namespace

std::uint64_t graph_bytes(std::uint64_t vertices, std::uint64_t edges) {
  return vertices * (sizeof(Node) + 6 * sizeof(Number)) +
         edges * (sizeof(MoveLabel) + sizeof(ModelVertex));
}

ModelGraph build_model_graph(Model& model, std::vector<Transition> starts) {
  Unfolding unfolding(model, std::move(starts));
  if (model.search().uses_time) {
    TimeQueue queue(model);
    const ModelVertex* const no_sources = nullptr;
    boost::breadth_first_visit(unfolding, no_sources, no_sources, queue,
                               TimedVisitor{{}, &unfolding, &queue}, AllWhite{});
  } else {
    // Vertices are numbered as they are met, so this reaches them all.
    for (ModelVertex vertex = origin; vertex < unfolding.size(); ++vertex) {
      unfolding.expand(vertex, 0);
    }
  }
  return std::move(unfolding).finish();
}

}  // namespace gridproof::language
