#pragma once

#include <string>

#include "gridproof/render/dot_layout.hpp"

namespace gridproof {

/// The board, a solver's route and the legend, as xdot drawing behind the graph. As vertices they
/// would spoil the graph for programs that read it.
struct DotBackground {
  /// The value of the `_background` attribute, with its quotes.
  std::string drawing;
  Point page;
};

DotBackground draw_background(const Scene& scene, const DotLayout& layout,
                              std::size_t title_length);

/// The colours of edges that cost nothing and of those that cost something.
inline constexpr std::string_view free_edge_color = "#444444";
inline constexpr std::string_view paid_edge_color = "#A8A8A8";

/// Whether the rules have free moves, so that paid ones must look different.
bool has_free_edges(const Scene& scene);

}  // namespace gridproof
