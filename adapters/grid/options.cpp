#include "grid/options.hpp"

#include <algorithm>
#include <optional>

#include "gridproof/core/cell_row.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/range.hpp"
#include "gridproof/core/sorting.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::grid {
namespace {

[[noreturn]] void refuse(std::string_view option, std::string_view expected,
                         std::string_view found) {
  throw Refusal(formatted("--{}: expected {}, found {}", option, expected, excerpt(found)));
}

std::optional<std::string_view> single(const OptionValues& values, std::string_view option) {
  const auto given = values.find(option);
  if (given == values.end()) return std::nullopt;
  if (given->second.size() > 1) refuse(option, "one value", given->second[1]);
  return given->second.front();
}

void set_number(const OptionValues& values, std::string_view option, int most, int& setting) {
  const auto text = single(values, option);
  if (!text) return;
  const auto number = parse_number<int>(*text);
  if (!number || *number < 0 || *number > most) {
    refuse(option, formatted("a number from 0 to {}", most), *text);
  }
  setting = *number;
}

bool is_symbols(std::string_view text) {
  return valid_length(text) == text.size() &&
         std::ranges::none_of(text, [](char c) { return is_ascii(c) && (c < ' ' || c > '~'); });
}

std::vector<Move> parse_moves(std::string_view text) {
  if (text == "4") return four_moves();
  if (text == "8") return eight_moves();
  if (text == "knight") return knight_moves();
  if (text == "right-down") return right_down_moves();
  constexpr std::string_view expected =
      "4, 8, knight, right-down, or up to 32 offsets such as \"1,2 -1,2\"";
  constexpr Range reach{-1'000'000, 1'000'000};
  std::vector<Move> moves;
  for (std::string_view rest = trim_left(text); !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
    const auto offset = parse_cell(word);
    if (!offset || *offset == Cell{} || !reach.contains(offset->row) ||
        !reach.contains(offset->col)) {
      refuse("moves", expected, word);
    }
    moves.push_back({offset->row, offset->col});
    rest = trim_left(rest.substr(word.size()));
  }
  moves = distinct(std::move(moves));
  if (moves.empty() || moves.size() > max_moves) refuse("moves", expected, text);
  return moves;
}

void apply_cost(std::string_view cost, bool moves_given, Settings& settings) {
  if (cost != "steps" && cost != "digits" && cost != "octile") {
    refuse("cost", "steps, digits or octile", cost);
  }
  settings.is_octile = cost == "octile";
  settings.digits = cost == "digits";
  if (settings.is_octile && !moves_given) settings.moves = eight_moves();
}

void require_compatible(const Settings& settings) {
  if (!settings.is_octile) return;
  const auto clash = [](std::string_view option) {
    throw Refusal(formatted("{} cannot be combined with --cost octile", option));
  };
  if (settings.moves != eight_moves()) clash("--moves other than 8");
  if (settings.keys) clash("--keys");
  if (settings.breaks > 0) clash("--breaks");
}

}  // namespace

std::span<const Option> grid_options() {
  static constexpr Option options[] = {
      {"from", "END",
       "a start, as ROW,COL or a marker character; may repeat (S, else the top-left cell)"},
      {"to", "END", "a goal, likewise (G or E, else the bottom-right cell)"},
      {"walls", "CHARS",
       "the blocking characters, or numbers such as -1,255; all else is then open (#)"},
      {"open", "CHARS", "more characters that are open ground (. and the space)"},
      {"spaces", "KIND", "cells, or gaps between cells (as the board shows)"},
      {"moves", "SET", "4, 8, knight, right-down, or offsets such as \"1,2 -1,2\" (4)"},
      {"cost", "KIND", "steps; digits, the digit or number entered; or octile (steps)"},
      {"turn-cost", "N", "added for each change of heading (0)"},
      {"step-cost", "N", "the price of a plain step (1)"},
      {"margin", "", "a route may use one ring of cells around the board"},
      {"keys", "", "small letters are keys that open their capitals"},
      {"breaks", "K", "a route may enter K walls (0)"},
  };
  return options;
}

std::optional<std::string> parse_symbols(const OptionValues& values, std::string_view option) {
  const auto text = single(values, option);
  if (!text) return std::nullopt;
  if (!is_symbols(*text)) refuse(option, "visible characters in UTF-8", *text);
  return std::string(*text);
}

Spaces parse_spaces(const OptionValues& values) {
  const auto text = single(values, "spaces");
  if (!text) return Spaces::unknown;
  if (*text != "cells" && *text != "gaps") refuse("spaces", "cells or gaps", *text);
  return *text == "cells" ? Spaces::cells : Spaces::gaps;
}

EndChoice parse_ends(const OptionValues& values, std::string_view option) {
  EndChoice choice{option};
  const auto given = values.find(option);
  if (given == values.end()) return choice;
  for (const std::string& text : given->second) {
    if (const auto cell = parse_cell(text); cell && cell->row >= 0 && cell->col >= 0) {
      choice.cells.push_back(*cell);
    } else if (is_symbols(text) &&
               (CellRow(text).size() == 1 || parse_number<std::int64_t>(text))) {
      choice.markers.push_back(without_variation_selectors(text));
    } else {
      refuse(option, "ROW,COL counted from 0, or one character or number", text);
    }
  }
  return choice;
}

Settings apply_options(const OptionValues& values, Settings settings) {
  if (const auto walls = parse_symbols(values, "walls")) {
    // On a board, a # stands in for a first wall that is not ASCII.
    settings.walls = walls->empty() || is_ascii(walls->front()) ? *walls : '#' + *walls;
    std::erase_if(settings.walls, std::not_fn(is_ascii));
  }
  const auto moves = single(values, "moves");
  if (moves) settings.moves = parse_moves(*moves);
  // A map is octile by default; other moves on it count steps.
  settings.is_octile = settings.is_octile && settings.moves == eight_moves();
  if (const auto cost = single(values, "cost")) apply_cost(*cost, moves.has_value(), settings);

  // An octile length takes many units, and a route's must still be told from its cost.
  const int dearest = settings.is_octile ? 1000 : highest_price;
  set_number(values, "turn-cost", dearest, settings.turn_cost);
  set_number(values, "step-cost", dearest, settings.step_cost);

  set_number(values, "breaks", 1'000'000, settings.breaks);
  settings.margin = values.contains("margin");
  settings.keys = values.contains("keys");
  require_compatible(settings);
  return settings;
}

}  // namespace gridproof::grid
