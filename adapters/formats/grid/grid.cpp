#include <algorithm>
#include <memory>

#include "formats/common.hpp"
#include "formats/grid/free_board.hpp"
#include "formats/grid/options.hpp"
#include "formats/moving_ai.hpp"
#include "gridproof/core/errors.hpp"

namespace gridproof::formats {
namespace {

/// The rules and the ends that the options ask for.
class GridReader {
 public:
  explicit GridReader(const RuleValues& values)
      : values_(values),
        rules_(apply_options(values, {})),
        from_(parse_ends(values, "from")),
        to_(parse_ends(values, "to")) {}

  Case operator()(TextReader& reader, const Alphabet& /*alphabet*/) const {
    const bool is_map = moving_ai::is_map(reader);
    const Position where = reader.position();
    Case item{is_map ? moving_ai::read_map(reader) : read_free_board(reader), {}};
    if (is_map) item.own_rules = std::make_shared<Ruleset>(rules_for_map(item.board));

    // On a map, S and G are kinds of land. Under --keys, s and g are keys.
    const EndChoice from =
        from_.empty() && !is_map ? first_present(item.board, rules_.keys ? "S" : "Ss", to_) : from_;
    const EndChoice to = to_.empty() && !is_map
                             ? first_present(item.board, rules_.keys ? "GE" : "GEge", from_)
                             : to_;
    if (from_.empty() && to_.empty() && from.empty() != to.empty()) {
      reader.fail(where, from.empty() ? "a start 'S' or --from" : "a goal 'G' or 'E', or --to",
                  from.empty() ? "only a goal" : "only a start");
    }
    Query query = corner_to_corner(item.board);
    if (!from.empty()) query.starts = locate(reader, where, item.board, from, "--from");
    if (!to.empty()) query.goals = locate(reader, where, item.board, to, "--to");
    // A marker is neither a door nor a wall, but a digit keeps its price.
    for (const char marker : is_map ? "" : from.markers + to.markers) {
      if (is_digit(marker)) continue;
      for (const Cell cell : item.board.find(marker)) item.board.set(cell, open_symbol());
    }
    item.queries.push_back(std::move(query));
    return item;
  }

  [[nodiscard]] const Ruleset& rules() const { return rules_; }

  /// The symbols of the boards that `gen` and `verify` write.
  [[nodiscard]] Alphabet alphabet() const {
    const auto marker = [](const EndChoice& choice, char usual) {
      return choice.empty() ? usual : choice.markers[0];
    };
    Alphabet::Symbols symbols{open_symbol(), rules_.walls[0], "", marker(from_, 'S'),
                              marker(to_, 'G')};
    const std::string taken = rules_.walls + symbols.open + symbols.start + symbols.goal;
    for (const char extra :
         std::string(rules_.prices.empty() ? "" : "1023456789") + (rules_.keys ? "aAbBcCdD" : "")) {
      if (taken.find(extra) == std::string::npos) symbols.extras += extra;
    }
    return Alphabet(symbols);
  }

  [[nodiscard]] Limits limits() const {
    constexpr int side = 50;
    Limits limits{.rows = {1, side}, .cols = {1, side}};
    for (const auto& [choice, ends] :
         {std::pair(&from_, &limits.starts), std::pair(&to_, &limits.goals)}) {
      if (choice->cells.empty()) continue;
      *ends = {.count = any_number, .pinned = choice->cells};
      for (const Cell cell : choice->cells) {
        limits.rows = {std::max(limits.rows.least, cell.row + 1),
                       std::max(limits.rows.most, cell.row + 1)};
        limits.cols = {std::max(limits.cols.least, cell.col + 1),
                       std::max(limits.cols.most, cell.col + 1)};
      }
    }
    limits.ends_may_coincide = !from_.cells.empty() && !to_.cells.empty();
    return limits;
  }

  [[nodiscard]] std::string unwritable() const {
    const Alphabet written = alphabet();
    const auto is_plain = [&](const EndChoice& choice) {
      return choice.markers.empty() ||
             (choice.markers.size() == 1 && choice.cells.empty() && !is_digit(choice.markers[0]) &&
              choice.markers[0] != written->open && choice.markers != " ");
    };
    const bool are_distinct = (written->start == 0 || written->start != written->goal) &&
                              !rules_.is_wall(written->start) && !rules_.is_wall(written->goal);
    if (is_plain(from_) && is_plain(to_) && are_distinct && written->wall != ' ') return "";
    return "to write boards, --from and --to must each be coordinates or one marker of its own (no "
           "wall, no "
           "digit), and the first of --walls no space";
  }

 private:
  [[nodiscard]] Ruleset rules_for_map(const Board& board) const {
    if (rules_.keys) {
      throw Refusal(
          "--keys cannot be combined with a Moving AI map, whose letters are kinds of ground");
    }
    Ruleset rules = apply_options(values_, moving_ai::map_rules());
    const auto has_water = [&](char water) {
      return board.contains(water) && !rules.is_wall(water);
    };
    if (!rules.octile && std::ranges::any_of(rules.water, has_water)) {
      throw Refusal(
          "--moves and --cost cannot change the rules of a map with water, unless --walls blocks "
          "it");
    }
    return rules;
  }

  [[nodiscard]] char open_symbol() const {
    constexpr std::string_view candidates = "._-+";
    return candidates[std::min(candidates.find_first_not_of(rules_.walls), candidates.size() - 1)];
  }

  [[nodiscard]] EndChoice first_present(const Board& board, std::string_view markers,
                                        const EndChoice& other) const {
    for (const char marker : markers) {
      if (board.contains(marker) && !rules_.is_wall(marker) &&
          other.markers.find(marker) == std::string::npos) {
        return {{}, {marker}};
      }
    }
    return {};
  }

  static std::vector<Cell> locate(TextReader& reader, Position where, const Board& board,
                                  const EndChoice& choice, std::string_view option) {
    std::vector<Cell> cells = choice.cells;
    for (const Cell cell : cells) {
      if (board.size().contains(cell)) continue;
      reader.fail(where, formatted("a board that holds {} {},{}", option, cell.row, cell.col),
                  formatted("{} × {}", board.rows(), board.cols()));
    }
    for (const char marker : choice.markers) {
      if (!board.contains(marker)) {
        reader.fail(where, formatted("the marker '{}' of {}", marker, option), "none");
      }
      reader.memory.require(static_cast<std::uint64_t>(board.count(marker)) * bytes_per_end,
                            "the markers");
      std::ranges::copy(board.find(marker), std::back_inserter(cells));
    }
    return cells;
  }

  RuleValues values_;
  Ruleset rules_;
  EndChoice from_;
  EndChoice to_;
};

Problem configured_grid(const RuleValues& values) {
  const GridReader reader(values);
  return {
      .name = "grid",
      .statement =
          {.title = "Any board, with rules from options",
           .rules = "Find the cheapest route from any start to any goal. The options set the "
                    "moves, the costs and the ends.",
           .input = "A rectangle of characters, with or without a size line, or a Moving AI map. A "
                    "solver under 'verify' gets one board: "
                    "a line 'ROWS COLS', then the rows, with no spaces. They hold . for open, the "
                    "first character of --walls, one S and one G "
                    "(or the markers of --from and --to; none where those are coordinates), the "
                    "digits 0-9 under --cost digits, and a-d and A-D under --keys. "
                    "S, G and . cost one plain step to enter.",
           .output =
               "The cost, or -1. An octile length is right within 0.0051 + 0.00001 × length."},
      .rules = reader.rules(),
      .alphabet = reader.alphabet(),
      .limits = reader.limits(),
      .read_case = reader,
      .write_case = write_sized_board,
      .write_answers =
          [rules = reader.rules()](std::string& text, const SolvedCase& solved) {
            const auto cost = solved.answers.front().cost;
            append(text, "{}\n",
                   cost ? cost_text(solved.item.own_rules ? *solved.item.own_rules : rules, *cost)
                        : "-1");
          },
      .options = grid_options(),
      .configure = configured_grid,
      .unwritable = reader.unwritable(),
  };
}

}  // namespace

Problem grid() { return configured_grid({}); }

}  // namespace gridproof::formats
