#pragma once

#include "gridproof/render/scene_options.hpp"
#include "gridproof/search/puzzle.hpp"

/// Pictures and exports of a puzzle. The same puzzle always gives the same bytes. A picture too
/// large to read is refused with a LimitError.
namespace gridproof {

/// Graphviz DOT with every vertex pinned at its cell.
void write_dot(Puzzle& puzzle, const SceneOptions& options, const Sink& sink);

void write_graphml(Puzzle& puzzle, const SceneOptions& options, const Sink& sink);
/// The format of the 9th DIMACS challenge, with the starts and goals in comments.
void write_dimacs(Puzzle& puzzle, const SceneOptions& options, const Sink& sink);

struct TextStyle {
  bool distances = false;
  bool color = false;
};
void write_text(Puzzle& puzzle, const SceneOptions& options, TextStyle style, const Sink& sink);
/// The board with a heat map of the distances, and their numbers where they fit or are asked for.
void write_svg(Puzzle& puzzle, const SceneOptions& options, bool distances, const Sink& sink);
/// One self-contained page that steps through the search.
void write_html(Puzzle& puzzle, const SceneOptions& options, const Sink& sink);

}  // namespace gridproof
