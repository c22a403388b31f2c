#include "cli/picture_request.hpp"
#include "commands/commands.hpp"
#include "gridproof/render/render.hpp"

namespace gridproof::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const bool is_dimacs =
      arguments.has("format")
          ? arguments.choice<bool>("format", {{"graphml", false}, {"dimacs", true}})
          : arguments.text("o").value_or("").ends_with(".gr");
  return write_picture(arguments, is_dimacs ? write_dimacs : write_graphml);
}

}  // namespace

Command export_command() {
  return {"export",
          "PROBLEM [FILE]",
          "Write the state graph for NetworkX, Gephi and shortest-path codes",
          "export maze data/maze/sample.in --format graphml -o maze.graphml",
          with_picture_options(
              {{"format", "NAME", "graphml or dimacs (graphml; dimacs if -o ends in .gr)"}}),
          run};
}

}  // namespace gridproof::cli
