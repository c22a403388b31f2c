#include "grid/description.hpp"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "grid/grid.hpp"
#include "gridproof/core/octile.hpp"
#include "gridproof/core/sorting.hpp"

namespace gridproof::grid {
namespace {

constexpr std::string_view heading_text = R"(title "Any board, with rules from options"
about """
Find the cheapest route from any start to any goal. The options set the moves, the costs and the ends.

Input: A rectangle of characters, CSV or a list of rows, with or without a size line, or a Moving AI
map. A solver under 'verify' gets one board: a line 'ROWS COLS', then the rows, with no spaces. They
hold . for open, the first character of --walls, one S and one G (or the markers of --from and --to;
none where those are coordinates), the digits 0-9 under --cost digits, and a-d and A-D under --keys.
S, G and . cost one plain step to enter.

Output: The cost, or -1. An octile length is right within 0.0051 + 0.00001 × length.
"""
compare exact
)";

std::string literal(std::string_view symbols) {
  std::string text = "\"";
  for (const char c : symbols) (text += c == '"' || c == '\\' ? "\\" : "") += c;
  return text + '"';
}

template <class Keeps>
std::string those_of(std::string symbols, Keeps keeps) {
  std::erase_if(symbols, std::not_fn(keeps));
  return symbols;
}

std::string list_text(const std::vector<Cell>& cells) {
  std::string text;
  for (const Cell cell : cells) {
    append(text, "{}({}, {})", text.empty() ? "" : ", ", cell.row, cell.col);
  }
  return '[' + text + ']';
}

/// The rules for boards of these symbols.
class RuleWriter {
 public:
  RuleWriter(const Settings& settings, std::string symbols)
      : settings_(settings),
        symbols_(std::move(symbols)),
        walls_(those_of(symbols_, [&](char c) { return settings.is_wall(c); })),
        doors_(
            those_of(symbols_,
                     [&](char c) { return settings.keys && is_upper(c) && !settings.is_wall(c); })),
        keys_(those_of(symbols_, [&](char c) {
          return is_lower(c) && !settings.is_wall(c) &&
                 doors_.find(other_case(c)) != std::string::npos;
        })) {}

  /// No board has more than `wall_count` walls.
  std::string write(std::string_view starts, std::string_view goals, std::int64_t wall_count,
                    bool has_price_layer) && {
    if (settings_.margin) {
      append(text_, "margin {}\n", literal(std::string{open_symbol(settings_)}));
    }
    add_walls(wall_count);
    add_keys();
    if (const std::string water = those_of(symbols_, [&](char c) { return settings_.is_water(c); });
        !water.empty()) {
      conditions_.push_back(
          formatted("(board[here] in {0}) == (board[there] in {0})", literal(water)));
    }
    std::string cost = price(has_price_layer);
    if (settings_.is_octile) {
      cost = formatted("({}) * ({} if dir in diagonal else {})", cost, octile::diagonal,
                       octile::straight);
    }
    if (settings_.turn_cost > 0) {
      text_ += "state heading = stay\n";
      cost = formatted("({}) + {} * (heading not in [stay, dir])", cost,
                       Cost{settings_.turn_cost} * (settings_.is_octile ? octile::straight : 1));
      effects_.emplace_back("heading = dir");
    }
    std::vector<Cell> offsets;
    for (const Move move : settings_.moves) offsets.push_back({move.rows, move.cols});
    append(text_, "start {}{}\ngoal {}\nmove {}{}{} costs {}{}{}\nprint cost if found else -1\n",
           starts, start_clauses_, goals, list_text(offsets), conditions_.empty() ? "" : " if ",
           fmt::join(conditions_, " and "), cost, effects_.empty() ? "" : " then ",
           fmt::join(effects_, ", "));
    return std::move(text_);
  }

 private:
  void add_walls(std::int64_t wall_count) {
    if (walls_.empty()) return;
    if (settings_.breaks == 0) return append(text_, "wall {}\n", literal(walls_));
    // A cheapest route enters a wall at most once for each set of keys and each heading. Where
    // steps are free, a route that enters more walls is still one to count.
    constexpr std::int64_t few = 63;
    const std::int64_t visits =
        (std::ssize(keys_) + 1) * (settings_.turn_cost > 0 ? std::ssize(settings_.moves) : 1);
    const std::int64_t useful =
        settings_.step_cost == 0 ? settings_.breaks : std::max(wall_count * visits, few);
    text_ += "state broken = 0\n";
    conditions_.push_back(formatted("(board[there] not in {} or broken < {})", literal(walls_),
                                    std::min<std::int64_t>(settings_.breaks, useful)));
    effects_.push_back(formatted("broken = broken + (board[there] in {})", literal(walls_)));
    start_clauses_ = formatted(" if board[here] not in {}", literal(walls_));
  }

  void add_keys() {
    const std::string shut = those_of(
        doors_, [&](char door) { return keys_.find(other_case(door)) == std::string::npos; });
    if (!shut.empty()) append(text_, "wall {}\n", literal(shut));
    if (keys_.empty()) return;
    append(text_,
           "state keys = {{}}\nlet keys_after(held, p) = held | {{board[p]}} if board[p] in {} "
           "else held\n",
           literal(keys_));
    conditions_.push_back(
        formatted("(board[there] not in {} or board[there].lower() in keys)", literal(doors_)));
    effects_.emplace_back("keys = keys_after(keys, there)");
    start_clauses_ += " then keys = keys_after(keys, here)";
  }

  [[nodiscard]] std::string price(bool has_price_layer) const {
    if (has_price_layer) {
      return formatted("price[there] if inside(there) else {}", settings_.step_cost);
    }
    const std::string digits = those_of(
        symbols_, [&](char c) { return settings_.digits && is_digit(c) && !settings_.is_wall(c); });
    return digits.empty() ? std::to_string(settings_.step_cost)
                          : formatted("int(board[there]) if board[there] in {} else {}",
                                      literal(digits), settings_.step_cost);
  }

  const Settings& settings_;
  std::string symbols_;
  std::string walls_;
  std::string doors_;
  /// Only those that open a door.
  std::string keys_;
  std::string text_;
  std::string start_clauses_;
  std::vector<std::string> conditions_;
  std::vector<std::string> effects_;
};

language::Description read(std::string text, const Settings& settings) {
  language::Description description =
      language::read_description(std::string(name), std::move(text));
  description.searches.front().is_octile = settings.is_octile;
  return description;
}

/// Empty where the ends are coordinates.
std::string marker_of(const EndChoice& choice, char usual) {
  return choice.empty() ? std::string{usual} : choice.markers.empty() ? "" : choice.markers[0];
}

void require_writable(const Settings& settings, const Legend& legend, Size least) {
  // The ends may ask for larger boards than usual, up to this.
  constexpr int longest_side = 4000;
  if (std::max(least.rows, least.cols) > longest_side) {
    throw Refusal(formatted(
        "to write boards, the rows and columns of --from and --to must be below {}", longest_side));
  }
  const auto is_plain = [&](const EndChoice& choice, char usual) {
    const std::string marker = marker_of(choice, usual);
    return marker.empty() ||
           (choice.markers.size() <= 1 && choice.cells.empty() && marker.size() == 1 &&
            !is_digit(marker[0]) && marker[0] != open_symbol(settings) && marker != " " &&
            !settings.is_wall(marker[0]));
  };
  const std::string start = marker_of(legend.from, 'S');
  if (!is_plain(legend.from, 'S') || !is_plain(legend.to, 'G') ||
      (!start.empty() && start == marker_of(legend.to, 'G')) || settings.walls.starts_with(' ')) {
    throw Refusal(
        "to write boards, --from and --to must each be coordinates or one ASCII marker of its "
        "own (no wall, no digit), and the first of --walls no space");
  }
}

language::Value points_of(const std::vector<Cell>& cells) {
  std::vector<language::Value> points;
  points.reserve(cells.size());
  for (const Cell cell : cells) points.emplace_back(language::Point{0, cell.row, cell.col});
  return language::Value::list(std::move(points));
}

}  // namespace

language::Description describe_written_boards(const Settings& settings, const Legend& legend) {
  std::vector<Cell> pinned = legend.from.cells;
  pinned.insert(pinned.end(), legend.to.cells.begin(), legend.to.cells.end());
  Size least{1, 1};
  for (const Cell cell : pinned) {
    least = {std::max(least.rows - 1, std::min(cell.row, 1 << 20)) + 1,
             std::max(least.cols - 1, std::min(cell.col, 1 << 20)) + 1};
  }
  require_writable(settings, legend, least);
  constexpr int usual_side = 50;
  const Size most{std::max(least.rows, usual_side), std::max(least.cols, usual_side)};

  const std::string open{open_symbol(settings)};
  const std::string start = marker_of(legend.from, 'S');
  const std::string goal = marker_of(legend.to, 'G');
  const std::string taken = settings.walls + legend.open + start + goal;
  const std::string symbols =
      open + settings.walls.substr(0, 1) +
      those_of(std::string(settings.digits ? "1023456789" : "") + (settings.keys ? "aAbBcCdD" : ""),
               [&](char extra) { return taken.find(extra) == std::string::npos; });

  std::string text(heading_text);
  append(text, "board {}..{} by {}..{} of {}\n", least.rows, most.rows, least.cols, most.cols,
         literal(symbols + start + goal));
  if (!(start + goal).empty()) append(text, "occurs {}: 1\n", literal(start + goal));
  for (const Cell cell : distinct(pinned)) {
    append(text, "promise board[({}, {})] == {}\n", cell.row, cell.col, literal(open));
  }
  text += "input:\n  rows cols\n  board\n";
  text +=
      RuleWriter(settings, symbols)
          .write(start.empty() ? list_text(legend.from.cells) : literal(start),
                 goal.empty() ? list_text(legend.to.cells) : literal(goal), most.cells(), false);
  language::Description description = read(std::move(text), settings);
  if (legend.walls && settings.walls.starts_with('#') && !legend.walls->starts_with('#')) {
    description.layers.front().wall_spelling = CellRow(*legend.walls)[0];
  }
  return description;
}

OwnCase describe_board(GridCase item) {
  std::array<std::int64_t, 128> counts{};
  for (const char symbol : item.symbols) ++counts[static_cast<unsigned char>(symbol)];
  std::string symbols{open_symbol(item.settings)};
  std::int64_t walls = 0;
  for (char symbol = ' '; symbol <= '~'; ++symbol) {
    const std::int64_t count = counts[static_cast<unsigned char>(symbol)];
    if (count > 0 && symbol != symbols.front()) symbols += symbol;
    if (item.settings.is_wall(symbol)) walls += count;
  }
  const bool has_prices = !item.prices.empty();
  // The board is read already. The layout only gives the ends their names.
  std::string text = formatted(R"(compare exact
board 1..inf by 1..inf of {}
{}
number S, G 0..inf
point starts[S], goals[G]
input:
  rows cols S G
  board
  {}
  list S: starts.row starts.col
  list G: goals.row goals.col
)",
                               literal(symbols), has_prices ? "layer price of 0..inf" : "",
                               has_prices ? "price" : "");
  text += RuleWriter(item.settings, symbols).write("starts", "goals", walls, has_prices);

  language::Instance instance{.rows = item.size.rows, .cols = item.size.cols};
  instance.layers.push_back({std::move(item.symbols)});
  if (has_prices) instance.layers.push_back({.numbers = std::move(item.prices)});
  instance.values = {language::Number{std::ssize(item.starts)},
                     language::Number{std::ssize(item.goals)}, points_of(item.starts),
                     points_of(item.goals)};
  return {std::make_shared<const language::Description>(read(std::move(text), item.settings)),
          std::move(instance)};
}

}  // namespace gridproof::grid
