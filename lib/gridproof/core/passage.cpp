#include "gridproof/core/passage.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"

namespace gridproof {

Passage::Passage(TextReader& reader, const std::function<bool(std::string_view)>& takes)
    : reader_(reader), start_(reader.position()) {
  // Those who read a passage keep a few views of each line.
  constexpr std::uint64_t bytes_per_line = 100;
  std::uint64_t bytes = 0;
  for (auto line = reader.peek_line(); line && takes(*line); line = reader.peek_line()) {
    bytes += 2 * line->size() + bytes_per_line;
    reader.memory.require(bytes, "the board");
    text_.append(*line) += '\n';
    reader.read_line();
  }
}

std::vector<std::string_view> Passage::lines() const {
  std::vector<std::string_view> lines;
  for (std::string_view rest = text_; !rest.empty(); rest.remove_prefix(lines.back().size() + 1)) {
    lines.push_back(rest.substr(0, rest.find('\n')));
  }
  return lines;
}

Position Passage::position(std::string_view part) const {
  const std::string_view before(text_.data(), part.data());
  const std::int64_t lines = std::ranges::count(before, '\n');
  return {start_.line + lines, (lines == 0 ? start_.column : 1) +
                                   count_code_points(before.substr(before.rfind('\n') + 1))};
}

}  // namespace gridproof
