#include "cli/picture_request.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include "gridproof/render/render.hpp"

namespace gridproof::cli {
namespace {

enum class Format { text, svg, html };

Format chosen_format(const Arguments& arguments) {
  if (arguments.has("format")) {
    return arguments.choice<Format>(
        "format", {{"text", Format::text}, {"svg", Format::svg}, {"html", Format::html}});
  }
  const std::string path = arguments.text("o").value_or("");
  return path.ends_with(".svg")    ? Format::svg
         : path.ends_with(".html") ? Format::html
                                   : Format::text;
}

ExitCode run(const Arguments& arguments) {
  const Format format = chosen_format(arguments);
  const TextStyle style{arguments.has("distances"), !arguments.has("o") && stdout_has_color()};
  return write_picture(arguments,
                       [&](Puzzle& puzzle, const SceneOptions& options, const Sink& sink) {
                         switch (format) {
                           case Format::text: return write_text(puzzle, options, style, sink);
                           case Format::svg:
                             return write_svg(puzzle, options, style.distances, sink);
                           case Format::html: return write_html(puzzle, options, sink);
                         }
                       });
}

}  // namespace

Command draw_command() {
  return {"draw",
          "PROBLEM [FILE]",
          "Draw the board with its route, or a page that steps through the search",
          "draw maze data/maze/sample.in --format html -o search.html",
          with_picture_options({{"format", "NAME", "text, svg or html (text, or as -o ends)"},
                                {"distances", "", "write each cell's distance from the start"},
                                claim_option}),
          run};
}

}  // namespace gridproof::cli
