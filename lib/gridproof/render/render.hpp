#pragma once

#include "gridproof/core/case.hpp"
#include "gridproof/render/scene_options.hpp"

/// Pictures and exports of a puzzle. The same puzzle always gives the same bytes. A picture too
/// large to read is refused with a LimitError.
namespace gridproof {

/// Graphviz DOT with every vertex pinned at its cell.
void write_dot(const Puzzle& puzzle, const SceneOptions& options, const Sink& sink);

/// The same for the subgoal graph of an octile map.
void write_reduced_dot(const Puzzle& puzzle, const SceneOptions& options, const Sink& sink);

void write_graphml(const Puzzle& puzzle, const SceneOptions& options, const Sink& sink);
/// The format of the 9th DIMACS challenge, with the starts and goals in comments.
void write_dimacs(const Puzzle& puzzle, const SceneOptions& options, const Sink& sink);

struct TextStyle {
  bool distances = false;
  bool color = false;
};
void write_text(const Puzzle& puzzle, const SceneOptions& options, TextStyle style,
                const Sink& sink);
/// The board with a heat map of the distances, and their numbers where they fit or are asked for.
void write_svg(const Puzzle& puzzle, const SceneOptions& options, bool distances, const Sink& sink);
/// One self-contained page that steps through the search.
void write_html(const Puzzle& puzzle, const SceneOptions& options, const Sink& sink);

}  // namespace gridproof
