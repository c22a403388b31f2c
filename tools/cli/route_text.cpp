#include "cli/route_text.hpp"

#include <array>

#include <fmt/compile.h>

namespace gridproof::cli {
namespace {

/// A route may have millions of cells, so they are formatted without parsing or checks for room.
void write_cells(Output& output, const Route& route, char open, char close, char separator) {
  constexpr std::size_t longest_cell = 32;
  std::array<char, 4096> chunk{};
  char* end = chunk.data();
  for (const Cell& cell : route) {
    if (&cell != route.data()) *end++ = separator;
    end = fmt::format_to(end, FMT_COMPILE("{}{},{}{}"), open, cell.row, cell.col, close);
    if (end > chunk.data() + chunk.size() - longest_cell || &cell == &route.back()) {
      output.write({chunk.data(), end});
      end = chunk.data();
    }
  }
}

}  // namespace

void write_route(Output& output, const Route& route) { write_cells(output, route, '(', ')', ' '); }

void write_json_route(Output& output, const Route& route) {
  output.text() += '[';
  write_cells(output, route, '[', ']', ',');
  output.text() += ']';
}

}  // namespace gridproof::cli
