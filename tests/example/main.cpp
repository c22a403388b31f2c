// Rules of your own: on ice, a move slides on until something stops it.
#include <iostream>

#include <boost/graph/strong_components.hpp>

#include "gridproof/graph/state_graph.hpp"
#include "gridproof/render/drawn_graph.hpp"

using namespace gridproof;

struct Ice {
  Board board;
  std::vector<Move> ways = four_moves();

  [[nodiscard]] std::size_t state_count() const {
    return static_cast<std::size_t>(board.size().cells());
  }
  [[nodiscard]] Place place(State state) const {
    return {{static_cast<int>(state) / board.cols(), static_cast<int>(state) % board.cols()}};
  }
  [[nodiscard]] Step step(State state, unsigned move) const {
    Cell at = place(state).cell;
    for (Cell next = at; board.size().contains(next) && board[next] == '.';
         next = {at.row + ways[move].rows, at.col + ways[move].cols}) {
      at = next;
    }
    return {static_cast<State>(at.row * board.cols() + at.col), 1};
  }
  [[nodiscard]] MoveMask moves(State state) const {
    MoveMask legal = 0;
    for (unsigned move = 0; move < ways.size(); ++move) {
      legal |= step(state, move).target != state ? 1U << move : 0;
    }
    return legal;
  }
};

int main() {
  const Ice ice{Board({3, 4}, "...#.....#..")};
  const StateGraph graph = build_state_graph(ice);
  std::vector<int> component(num_vertices(graph));
  std::cerr << boost::strong_components(
                   graph, boost::make_iterator_property_map(component.begin(),
                                                            get(boost::vertex_index, graph)))
            << " strong components\n";
  write_dot(graph, ice.board, {0, 0}, {2, 3}, "ice",
            [](std::string_view text) { std::cout << text; });
}
