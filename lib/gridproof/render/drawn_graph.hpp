#pragma once

#include <string>

#include "gridproof/core/board.hpp"
#include "gridproof/render/scene_options.hpp"
#include "gridproof/search/puzzle.hpp"

/// Pictures of a StateGraph, such as one built from rules of your own.
namespace gridproof {

/// Draws all of `graph` over `board`, on which `#` is a wall, with the cheapest route from layer 0
/// of `start` to `goal`.
void write_dot(const StateGraph& graph, const Board& board, Cell start, Cell goal,
               std::string title, const Sink& sink);

/// The subgoal graph of an octile map.
void write_reduced_dot(Puzzle& puzzle, const SceneOptions& options, const Sink& sink);

}  // namespace gridproof
