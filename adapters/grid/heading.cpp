#include "grid/heading.hpp"

#include <algorithm>
#include <array>

#include <boost/algorithm/string/trim.hpp>

#include "gridproof/core/list_reader.hpp"
#include "gridproof/core/size_reader.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::grid {
namespace {

bool has_words(std::string_view line) { return !std::ranges::all_of(line, is_gap); }

using Lines = std::span<const std::string_view>;

constexpr std::size_t most_title_lines = 8;
/// How many rows it takes to tell the form of a board.
constexpr std::size_t sample_rows = 16;

/// The bytes that some text holds, with the two cases of a letter as one.
class Bytes {
 public:
  void add(std::string_view text) {
    for (const char c : text) held_[index(c)] = true;
  }
  [[nodiscard]] bool contains(char c) const { return held_[index(c)]; }

 private:
  static std::size_t index(char c) {
    return static_cast<unsigned char>(is_lower(c) ? other_case(c) : c);
  }

  std::array<bool, 256> held_{};
};

/// Whether `line` has a word of three letters or more, most of which the board does not use.
bool is_prose(std::string_view line, const Bytes& board) {
  while (!line.empty()) {
    const auto* const first = std::ranges::find_if(line, is_letter);
    const std::string_view word(first, std::find_if_not(first, line.end(), is_letter));
    line = {word.end(), line.end()};
    Bytes seen;
    int letters = 0;
    int strangers = 0;
    for (const char& letter : word) {
      if (seen.contains(letter)) continue;
      seen.add({&letter, 1});
      ++letters;
      strangers += board.contains(letter) ? 0 : 1;
    }
    if (word.size() >= 3 && strangers >= 2 && 2 * strangers >= letters) return true;
  }
  return false;
}

Bytes bytes_of(Lines lines, const Legend& legend) {
  Bytes bytes;
  bytes.add(legend.walls.value_or("") + legend.open);
  for (const std::string_view line : lines) bytes.add(line);
  return bytes;
}

/// How many lines at the top are prose, or empty lines above or between prose.
std::size_t count_prose(Lines lines, const Legend& legend) {
  const auto filled = std::ranges::find_if(lines, has_words);
  if (!is_prose(*filled, bytes_of({}, legend))) return 0;
  const auto last = std::ranges::find_if(lines.rbegin(), lines.rend(), has_words).base() - 1;
  const auto list = std::find_if(filled, last, starts_list);
  auto end = filled + std::min<std::ptrdiff_t>(list - filled, most_title_lines);
  for (Bytes board = bytes_of({end, lines.end()}, legend); end != filled; board.add(*--end)) {
    const auto may_be_title = [&](std::string_view line) {
      return !has_words(line) || is_prose(line, board);
    };
    if (has_words(end[-1]) && std::all_of(filled, end, may_be_title)) {
      return static_cast<std::size_t>(end - lines.begin());
    }
  }
  return 0;
}

std::optional<Size> as_size(std::string_view line) {
  std::vector<int> sides;
  const auto parts_sides = [](char c) { return is_gap(c) || c == 'x' || c == '*' || !is_ascii(c); };
  while (sides.size() <= 2) {
    const auto* const first =
        std::ranges::find_if_not(line, sides.size() == 1 ? +parts_sides : is_gap);
    if (first == line.end()) break;
    if (sides.size() == 1 && std::count(line.begin(), first, ',') > 1) return std::nullopt;
    const std::string_view word(first, std::find_if_not(first, line.end(), is_digit));
    const auto side = parse_number<int>(word);
    if (!side) return std::nullopt;
    sides.push_back(*side);
    line = {word.end(), line.end()};
  }
  return sides.size() == 2 ? std::optional(Size{sides[0], sides[1]}) : std::nullopt;
}

/// Whether the first line would pass for a row among the lines below it.
bool has_shape_of_row(const BoardLines& board, std::string_view line, Lines below) {
  const auto first = std::ranges::find_if(below, has_words);
  if (starts_list(*first) || (as_size(*first) && first + 1 != below.end() && !as_size(first[1]))) {
    return false;
  }
  std::vector<std::string_view> sample{line};
  std::copy_n(first, std::min<std::ptrdiff_t>(below.end() - first, sample_rows),
              std::back_inserter(sample));
  const bool is_separated =
      split_into_cells({board.passage, std::span(sample).subspan(1), board.legend}).is_separated;
  const CellTable table = split_into_cells(
      {board.passage, sample, board.legend, is_separated ? Spaces::unknown : Spaces::cells});
  if (is_separated && !table.is_separated) return false;
  const auto width = [](const CellRow& row) { return extent_of(row).end; };
  const auto is_as_wide = [&](const CellRow& row) { return width(row) == width(table.rows[0]); };
  // Rows of spaces may have lost their ends, so among those a line of keys fits at any length.
  const bool may_be_stripped =
      board.legend.letters_are_keys && std::ranges::all_of(line, [](char c) { return c != ':'; }) &&
      !bytes_of(below, board.legend).contains('.') && width(table.rows[0]) < width(table.rows[1]);
  return std::any_of(table.rows.begin() + 1, table.rows.end(), is_as_wide) || may_be_stripped;
}

/// Whether `line` holds the board's own symbols, or an end that the board otherwise lacks.
bool belongs_to_board(std::string_view line, Lines below, const Legend& legend) {
  const Bytes board = bytes_of(below, legend);
  if (trim(line).find(' ') != std::string_view::npos && !board.contains(' ')) return false;
  return std::ranges::any_of(line, [&](const char& c) {
    if (!is_letter(c)) {
      return !is_gap(c) && (board.contains(c) || c == '.' || legend.names({&c, 1}));
    }
    const auto holds = [&](std::string_view row) { return row.find(c) != std::string_view::npos; };
    const bool is_marker = (is_upper(c) || legend.names({&c, 1})) &&
                           (legend.may_be_start({&c, 1}) || legend.may_be_goal({&c, 1}));
    return is_marker && std::ranges::none_of(below, holds);
  });
}

/// Whether the numbers on `line` could be cells of the board below it.
bool could_be_cells(std::string_view line, const Bytes& board, const Legend& legend) {
  const auto is_used = [&](const char& c) { return board.contains(c); };
  return legend.digits_are_prices ||
         (std::ranges::any_of(std::string_view("0123456789"), is_used) &&
          std::ranges::all_of(line, [&](const char& c) {
            return is_gap(c) || is_used(c) || legend.names({&c, 1});
          }));
}

/// A line of numbers could also be the first row.
bool is_size_line(const BoardLines& board, Lines::iterator line, Size size) {
  const Lines below(std::find_if(line + 1, board.lines.end(), has_words), board.lines.end());
  if (below.empty()) return false;
  if (starts_list(below.front())) return true;
  // An empty first field is a missing cell, unless the whole sheet starts a column late.
  if (separator_in(line->substr(0, 1)) && !below.front().starts_with(line->front())) return false;

  const CellTable table = split_into_cells(
      {board.passage, below.first(std::min(below.size(), sample_rows)), board.legend});
  const auto width = [](const CellRow& row) {
    return static_cast<int>(extent_of(row).end - extent_of(row).first);
  };
  const bool fits = size.rows == std::ranges::count_if(below, has_words) &&
                    size.cols == width(table.rows.front());
  if (std::ranges::none_of(boost::trim_copy_if(std::string(*line), is_gap), is_gap)) {
    return fits || (table.is_separated && width(table.rows.front()) > 1);
  }

  const bool are_pairs =
      table.is_separated && std::ranges::all_of(table.rows, [&](const CellRow& row) {
        return width(row) == 0 || width(row) == 2;
      });
  if (!are_pairs || !could_be_cells(*line, bytes_of(below, {}), board.legend)) return true;
  if (!fits) return false;
  board.passage.fail(
      *line, "a size line or a row",
      "a line that could be either; write the rows as a list, such as [[1,2],[3,4]]");
}

}  // namespace

void take_titles(BoardLines& board) {
  const std::size_t count = count_prose(board.lines, board.legend);
  const Lines below = board.lines.subspan(count);
  for (const std::string_view line : board.lines.first(count)) {
    if (!has_words(line) || !has_shape_of_row(board, line, below)) continue;
    if (belongs_to_board(line, below, board.legend)) return;
    board.passage.fail(
        line, "a title or a row",
        excerpt(trim(line)) +
            ", which could be either; remove a title, or put the line 'ROWS COLS' above the rows");
  }
  for (const std::string_view line : board.lines.first(count)) {
    if (!has_words(line)) continue;
    board.passage.reader().note(board.passage.position(line),
                                "skipped the title " + excerpt(trim(line)));
  }
  board.lines = below;
}

void take_size_line(BoardLines& board) {
  const auto line = std::ranges::find_if(board.lines, has_words);
  std::optional<Size> size = as_size(*line);
  if (const auto side = parse_number<int>(boost::trim_copy_if(std::string(*line), is_gap));
      side && *side > 1) {
    size = {*side, *side};
  }
  if (!size || size->cells() == 0 || !is_size_line(board, line, *size)) return;

  require_readable(board.passage.reader(), board.passage.position(*line), size->rows, size->cols);
  board.size = size;
  board.lines = {line + 1, board.lines.end()};
}

}  // namespace gridproof::grid
