#include "grid/meaning.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridproof/core/board.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::grid {
namespace {

/// Stands for a price of more than one digit.
constexpr char high_price = '+';
/// What a start or a goal takes on its way from the text to a search.
constexpr std::uint64_t bytes_per_end = 100;

/// What one kind of cell becomes.
struct Meaning {
  /// 0 if nothing explains the cell.
  char symbol = 0;
  bool is_start = false;
  bool is_goal = false;
  Cost price = 0;
};

/// The ends that `choice` names, given those that its markers stand on.
std::vector<Cell> ends_of(const TextReader& reader, Position where, Size size,
                          const EndChoice& choice, const std::vector<Cell>& marked,
                          const CellSet& held) {
  for (const Cell cell : choice.cells) {
    if (size.contains(cell)) continue;
    reader.fail(where,
                formatted("a board that holds --{} {},{}", choice.option, cell.row, cell.col),
                formatted("{} × {}", size.rows, size.cols));
  }
  for (const std::string& marker : choice.markers) {
    if (held.contains(marker)) continue;
    reader.fail(where, formatted("the marker {} of --{}", excerpt(marker), choice.option), "none");
  }
  std::vector<Cell> ends = choice.cells;
  ends.insert(ends.end(), marked.begin(), marked.end());
  return ends;
}

bool marks(const EndChoice& choice, std::string_view cell) {
  return std::ranges::find(choice.markers, cell) != choice.markers.end();
}

class CaseMaker {
 public:
  CaseMaker(const Passage& passage, const CellTable& table, const Outline& outline,
            const Legend& legend, const Settings& settings)
      : passage_(passage),
        table_(table),
        outline_(outline),
        legend_(legend),
        settings_(settings),
        walls_(named_cells(legend.walls.value_or("#"), table)),
        open_(named_cells(legend.open, table)),
        from_(legend.from),
        to_(legend.to) {
    take_census();
    if (from_.empty()) choose_marker(from_, legend.letters_are_keys ? "S" : "Ss", legend.to);
    if (to_.empty()) choose_marker(to_, legend.letters_are_keys ? "GE" : "GEge", legend.from);
    // The characters of `--walls 10` may be no walls here.
    if (table.is_separated && walls_.has_long_cells()) settings_.walls.assign(1, '#');
  }

  GridCase make() && {
    const Size size = outline_.size;
    const auto cells = static_cast<std::size_t>(size.cells());
    passage_.reader().memory.require(cells * (has_high_prices_ ? 2 + 2 * sizeof(Cost) : 2),
                                     "the board");
    std::array<Meaning, 128> ascii;
    for (char c = 0; c < '\x7F'; ++c) ascii[static_cast<unsigned char>(c)] = meaning_of({&c, 1});

    GridCase item{settings_, size, std::string(cells, '\0')};
    if (has_high_prices_) item.prices.reserve(cells);
    char* next = item.symbols.data();
    outline_.for_each(table_, [&](Cell at, std::string_view cell) {
      const Meaning meaning = cell.size() == 1 ? ascii[static_cast<unsigned char>(cell[0])]
                                               : meaning_of(plain_spelling(cell));
      if (meaning.symbol == 0) fail_at_unknown(cell);
      *next++ = meaning.symbol;
      if (has_high_prices_) item.prices.push_back(meaning.price);
      if (meaning.is_start || meaning.is_goal) add_end(item, at, meaning);
    });
    if (legend_.walls && item.symbols.find_first_of(settings_.walls) == std::string::npos) {
      passage_.reader().note(passage_.position(table_.rows[outline_.top].text()),
                             "no cell is one of --walls, so all are open");
    }
    complete_ends(item);
    return item;
  }

 private:
  void take_census() {
    std::array<bool, 128> symbols{};
    outline_.for_each(table_, [&](Cell, std::string_view cell) {
      if (cell.size() == 1) {
        symbols[static_cast<unsigned char>(cell[0])] = true;
      } else {
        note_long_cell(cell);
      }
    });
    for (char c = 0; c < '\x7F'; ++c) {
      if (symbols[static_cast<unsigned char>(c)]) held_.add({&c, 1});
    }
  }

  /// Of the cells that are more than a character, only those that options name are noted.
  void note_long_cell(std::string_view cell) {
    if (outline_.size.rows == 1 && cell.size() > 1 && cell[0] == '0' && is_digit(cell[1])) {
      passage_.fail(cell, "a cell",
                    excerpt(cell) + ", which looks like a row; put each row on a line of its own");
    }
    const std::string plain = plain_spelling(cell);
    if (!held_.contains(plain) && (plain.size() == 1 || marks(from_, plain) || marks(to_, plain))) {
      held_.add(plain);
    }
    has_high_prices_ =
        has_high_prices_ || (legend_.digits_are_prices && plain.size() > 1 && is_digit(plain[0]));
  }

  void choose_marker(EndChoice& choice, std::string_view usual, const EndChoice& other) const {
    const auto* const marker = std::ranges::find_if(usual, [&](const char& c) {
      return held_.contains(c) && !walls_.contains(c) && !open_.contains(c) &&
             !marks(other, {&c, 1});
    });
    if (marker != usual.end()) choice.markers.emplace_back(1, *marker);
  }

  [[nodiscard]] Meaning meaning_of(std::string_view cell) const {
    Meaning meaning{0, marks(from_, cell), marks(to_, cell), settings_.step_cost};
    const char own = cell.size() == 1 ? cell[0] : '\0';
    const auto number = whole_number(cell);
    // A marker is neither a door nor a wall, but a number keeps its meaning.
    const bool is_marker = meaning.is_start || meaning.is_goal;
    if (walls_.contains(cell) && (!is_marker || number)) {
      meaning.symbol = settings_.is_wall(own) ? own : settings_.walls[0];
    } else if (legend_.digits_are_prices && number >= 0 && number <= highest_price &&
               !open_.contains(cell)) {
      meaning.price = *number;
      meaning.symbol = own != 0 ? own : high_price;
      if (settings_.is_wall(meaning.symbol)) meaning.symbol = open_symbol(settings_);
    } else if (is_marker || open_.contains(cell)) {
      meaning.symbol = open_symbol(settings_);
    } else if (is_open_ground(cell)) {
      meaning.symbol = own != 0 && !settings_.is_wall(own) ? own : open_symbol(settings_);
    }
    return meaning;
  }

  [[nodiscard]] bool is_open_ground(std::string_view cell) const {
    if (cell.size() > 1) {
      if (!legend_.walls) return false;
      // Such as 255 beside 0, or False beside True; but not `n/a`, nor a price that cannot be paid.
      const bool is_plain_value =
          whole_number(cell) ||
          (is_value(cell) && !parse_number<double>(cell) && walls_.has_long_cells());
      return is_plain_value ? !legend_.digits_are_prices
                            : CellRow(cell).size() == 1 && printable(cell) == cell;
    }
    const char c = cell[0];
    if (c < ' ') return false;
    if (c == '.' || c == ' ' || (legend_.letters_are_keys && is_letter(c))) return true;
    // Markers that --from and --to leave unused.
    if ((c == 'S' && !legend_.from.empty()) || ((c == 'G' || c == 'E') && !legend_.to.empty())) {
      return true;
    }
    return legend_.walls && !is_wall_in_other_case(c);
  }

  [[nodiscard]] bool is_wall_in_other_case(char c) const {
    return is_letter(c) && walls_.contains(other_case(c)) && !held_.contains(other_case(c));
  }

  void add_end(GridCase& marked, Cell at, const Meaning& meaning) const {
    passage_.reader().memory.require((marked.starts.size() + marked.goals.size()) * bytes_per_end,
                                     "the markers");
    if (meaning.is_start) marked.starts.push_back(at);
    if (meaning.is_goal) marked.goals.push_back(at);
  }

  /// Adds to the marked ends those that the options name, or else takes the corners.
  void complete_ends(GridCase& item) const {
    const TextReader& reader = passage_.reader();
    const Position where = passage_.position(table_.rows[outline_.top].text());
    if (legend_.from.empty() && legend_.to.empty() && from_.empty() != to_.empty()) {
      reader.fail(where, from_.empty() ? "a start 'S' or --from" : "a goal 'G' or 'E', or --to",
                  from_.empty() ? "only a goal" : "only a start");
    }
    const Size size = item.size;
    item.starts = from_.empty() ? std::vector<Cell>{{0, 0}}
                                : ends_of(reader, where, size, from_, item.starts, held_);
    item.goals = to_.empty() ? std::vector<Cell>{{size.rows - 1, size.cols - 1}}
                             : ends_of(reader, where, size, to_, item.goals, held_);
  }

  [[noreturn]] void fail_at_unknown(std::string_view cell) const {
    if (cell == "\t") passage_.fail(cell, "a cell", "a tab");
    constexpr std::size_t most_named = 5;
    std::vector<std::string> unknown;
    for_each_cell(outline_.size, [&](Cell at) {
      if (unknown.size() == most_named) return;
      const std::string plain = plain_spelling(outline_.cell(table_, at));
      if (meaning_of(plain).symbol != 0 || std::ranges::count(unknown, excerpt(plain)) > 0) return;
      unknown.push_back(excerpt(plain));
    });
    passage_.fail(cell, "cells with a known meaning",
                  formatted("{}; {}", fmt::join(unknown, ", "), advice(cell)));
  }

  [[nodiscard]] std::string_view advice(std::string_view cell) const {
    if (is_wall_in_other_case(cell[0]) && cell.size() == 1) {
      return "--walls has this letter in the other case, so name it with --walls or --open";
    }
    if (legend_.digits_are_prices && parse_number<double>(cell)) {
      return "a price is a whole number from 0 to 10^9, so name a wall with --walls";
    }
    if (is_value(cell)) {
      return "which symbol is the wall? Name it with --walls, or make numbers prices with --cost "
             "digits";
    }
    if (cell.size() == 1 && is_letter(cell[0])) {
      return "which symbol is the wall? Name walls with --walls, open ground with --open and the "
             "ends with --from and --to, or use --keys";
    }
    return "which symbol is the wall? Name walls with --walls, and open ground with --open";
  }

  const Passage& passage_;
  const CellTable& table_;
  const Outline& outline_;
  const Legend& legend_;
  Settings settings_;
  CellSet walls_;
  CellSet open_;
  CellSet held_;
  EndChoice from_;
  EndChoice to_;
  bool has_high_prices_ = false;
};

}  // namespace

char open_symbol(const Settings& settings) {
  constexpr std::string_view candidates = "._-~";
  return candidates[std::min(candidates.find_first_not_of(settings.walls), candidates.size() - 1)];
}

GridCase make_grid_case(const Passage& passage, const CellTable& table, const Outline& outline,
                        const Legend& legend, const Settings& settings) {
  return CaseMaker(passage, table, outline, legend, settings).make();
}

std::vector<Cell> locate_on_map(const TextReader& reader, Position where, const GridCase& map,
                                const EndChoice& choice) {
  CellSet held;
  std::vector<Cell> marked;
  const char* symbol = map.symbols.data();
  for_each_cell(choice.markers.empty() ? Size{} : map.size, [&](Cell cell) {
    const std::string_view here(symbol++, 1);
    if (!marks(choice, here)) return;
    held.add(here);
    reader.memory.require(marked.size() * bytes_per_end, "the markers");
    marked.push_back(cell);
  });
  return ends_of(reader, where, map.size, choice, marked, held);
}

}  // namespace gridproof::grid
