#pragma once

#include "gridproof/render/scene.hpp"

namespace gridproof {

inline constexpr std::int64_t most_dot_vertices = 50'000;

void write_dot(const Scene& scene, const Sink& sink);

/// A scene of any graph whose vertices stand on cells, such as one built from rules of your own.
/// The puzzle gives the board behind it and the ends; the distances and the route are the graph's.
Scene scene_of(const Puzzle& puzzle, StateGraph graph, std::string title);

}  // namespace gridproof
