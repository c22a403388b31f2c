#include "cli/picture_request.hpp"
#include "commands/commands.hpp"
#include "gridproof/render/drawn_graph.hpp"
#include "gridproof/render/render.hpp"

namespace gridproof::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  return write_picture(arguments,
                       [&](Puzzle& puzzle, const SceneOptions& options, const Sink& sink) {
                         arguments.has("reduced") ? write_reduced_dot(puzzle, options, sink)
                                                  : write_dot(puzzle, options, sink);
                       });
}

}  // namespace

Command dot_command() {
  return {"dot",
          "PROBLEM [FILE]",
          "Write the state graph as Graphviz DOT",
          "dot segments data/segments/sample.in | dot -Tsvg > graph.svg",
          with_picture_options(
              {claim_option,
               {"reduced", "", "the subgoal graph that 'scen' searches, for an octile map"}}),
          run};
}

}  // namespace gridproof::cli
