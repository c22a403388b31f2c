#include <algorithm>
#include <memory>

#include <boost/algorithm/string/replace.hpp>

#include "formats/common.hpp"
#include "formats/grid/free_board.hpp"
#include "formats/grid/meaning.hpp"
#include "formats/moving_ai.hpp"
#include "gridproof/core/errors.hpp"

namespace gridproof::formats {
namespace {

/// The ends may ask for larger boards than usual, up to this.
constexpr int longest_written_side = 4000;

/// The rules and the ends that the options ask for.
class GridReader {
 public:
  explicit GridReader(const RuleValues& values)
      : values_(values),
        rules_(apply_options(values, {})),
        legend_{parse_symbols(values, "walls"), parse_symbols(values, "open").value_or(""),
                parse_ends(values, "from"),     parse_ends(values, "to"),
                !rules_.prices.empty(),         rules_.keys},
        spaces_(parse_spaces(values)) {}

  Case operator()(TextReader& reader, const Alphabet& /*alphabet*/) const {
    return moving_ai::is_map(reader) ? read_map(reader) : read_free_board(reader);
  }

  /// Writes the wall as the user spelled it.
  void operator()(std::string& text, const Alphabet& alphabet, const Case& item) const {
    std::string board;
    write_sized_board(board, alphabet, item);
    if (legend_.walls && alphabet->wall == '#') {
      boost::replace_all(board, "#", CellRow(*legend_.walls)[0]);
    }
    text += board;
  }

  [[nodiscard]] const Ruleset& rules() const { return rules_; }

  /// The symbols of the boards that `gen` and `verify` write.
  [[nodiscard]] Alphabet alphabet() const {
    const auto marker = [](const EndChoice& choice, char usual) {
      return choice.empty() ? usual : choice.markers.empty() ? '\0' : choice.markers[0][0];
    };
    Alphabet::Symbols symbols{open_symbol(rules_), rules_.walls[0], "", marker(legend_.from, 'S'),
                              marker(legend_.to, 'G')};
    const std::string taken =
        rules_.walls + legend_.open + symbols.open + symbols.start + symbols.goal;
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
         {std::pair(&legend_.from, &limits.starts), std::pair(&legend_.to, &limits.goals)}) {
      if (choice->cells.empty()) continue;
      *ends = {.count = any_number, .pinned = choice->cells};
      for (Cell cell : choice->cells) {
        cell = {std::min(cell.row, longest_written_side), std::min(cell.col, longest_written_side)};
        limits.rows = {std::max(limits.rows.least, cell.row + 1),
                       std::max(limits.rows.most, cell.row + 1)};
        limits.cols = {std::max(limits.cols.least, cell.col + 1),
                       std::max(limits.cols.most, cell.col + 1)};
      }
    }
    limits.ends_may_coincide = !legend_.from.cells.empty() && !legend_.to.cells.empty();
    return limits;
  }

  [[nodiscard]] std::string unwritable() const {
    if (const Limits sides = limits();
        std::max(sides.rows.most, sides.cols.most) > longest_written_side) {
      return formatted("to write boards, the rows and columns of --from and --to must be below {}",
                       longest_written_side);
    }
    const Alphabet written = alphabet();
    const auto is_plain = [&](const EndChoice& choice) {
      return choice.markers.empty() ||
             (choice.markers.size() == 1 && choice.cells.empty() && choice.markers[0].size() == 1 &&
              !is_digit(choice.markers[0][0]) && choice.markers[0][0] != written->open &&
              choice.markers[0] != " ");
    };
    const bool are_distinct = (written->start == 0 || written->start != written->goal) &&
                              !rules_.is_wall(written->start) && !rules_.is_wall(written->goal);
    if (is_plain(legend_.from) && is_plain(legend_.to) && are_distinct && written->wall != ' ') {
      return "";
    }
    return "to write boards, --from and --to must each be coordinates or one ASCII marker of its "
           "own (no wall, no digit), and the first of --walls no space";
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

  /// On a map, S and G are kinds of land.
  Case read_map(TextReader& reader) const {
    const Position where = reader.position();
    Case item{moving_ai::read_map(reader), {}};
    item.own_rules = std::make_shared<Ruleset>(rules_for_map(item.board));
    Query& query = item.queries.emplace_back(corner_to_corner(item.board));
    if (!legend_.from.empty()) {
      query.starts = locate_on_map(reader, where, item.board, legend_.from);
    }
    if (!legend_.to.empty()) query.goals = locate_on_map(reader, where, item.board, legend_.to);
    return item;
  }

  Case read_free_board(TextReader& reader) const {
    const Passage passage(reader, [](std::string_view /*line*/) { return true; });
    const FreeBoard board = find_board(passage, legend_, spaces_);
    const Outlines& outlines = board.outlines;
    const auto read = [&](const Outline& outline) {
      return make_grid_case(passage, board.table, outline, legend_, rules_);
    };
    if (!outlines.wider) return read(outlines.likely);

    // An end on one of the spaces shows them to be cells.
    const auto lies_beyond = [&](Cell cell) { return !outlines.likely.size.contains(cell); };
    if (std::ranges::any_of(legend_.from.cells, lies_beyond) ||
        std::ranges::any_of(legend_.to.cells, lies_beyond)) {
      return read(*outlines.wider);
    }
    Case item = read(outlines.likely);
    item.doubt = std::make_shared<Doubt>(Doubt{
        read(*outlines.wider),
        formatted(
            "{}: the answers differ with and without this {}; say --spaces cells if spaces are "
            "open cells, or --spaces gaps if they are none",
            reader.where(passage.position(outlines.space)), outlines.space_kind)});
    return item;
  }

  RuleValues values_;
  Ruleset rules_;
  Legend legend_;
  Spaces spaces_;
};

Problem configured_grid(const RuleValues& values) {
  const GridReader reader(values);
  return {
      .name = "grid",
      .statement =
          {.title = "Any board, with rules from options",
           .rules = "Find the cheapest route from any start to any goal. The options set the "
                    "moves, the costs and the ends.",
           .input = "A rectangle of characters, CSV or a list of rows, with or without a size "
                    "line, or a Moving AI map. A "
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
      .framing = {.is_free_form = true},
      .read_case = reader,
      .write_case = reader,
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
