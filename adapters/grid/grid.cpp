#include "grid/grid.hpp"

#include <algorithm>
#include <memory>

#include "grid/description.hpp"
#include "grid/free_board.hpp"
#include "moving_ai.hpp"

namespace gridproof::grid {
namespace {

/// Reads a board in any form, with the rules and the ends that the options ask for.
class GridReader {
 public:
  explicit GridReader(const OptionValues& values)
      : values_(values),
        settings_(apply_options(values, {})),
        legend_{parse_symbols(values, "walls"),
                parse_symbols(values, "open").value_or(""),
                parse_ends(values, "from"),
                parse_ends(values, "to"),
                settings_.digits,
                settings_.keys},
        spaces_(parse_spaces(values)) {}

  OwnCase operator()(TextReader& reader, const SameResult& same_result) const {
    return moving_ai::is_map(reader) ? describe_board(read_map(reader))
                                     : read_free_board(reader, same_result);
  }

  std::shared_ptr<const language::Description> operator()() const {
    return std::make_shared<const language::Description>(
        describe_written_boards(settings_, legend_));
  }

 private:
  [[nodiscard]] Settings settings_for_map(const std::string& symbols) const {
    if (settings_.keys) {
      throw Refusal(
          "--keys cannot be combined with a Moving AI map, whose letters are kinds of ground");
    }
    Settings settings = apply_options(values_, {.moves = eight_moves(),
                                                .walls = std::string(moving_ai::walls),
                                                .water = moving_ai::water,
                                                .is_octile = true});
    if (!settings.is_octile && settings.is_water(moving_ai::water) &&
        symbols.find(moving_ai::water) != std::string::npos) {
      throw Refusal(
          "--moves and --cost cannot change the rules of a map with water, unless --walls blocks "
          "it");
    }
    return settings;
  }

  /// On a map, S and G are kinds of land.
  GridCase read_map(TextReader& reader) const {
    const Position where = reader.position();
    auto [size, symbols] = moving_ai::read_map(reader);
    GridCase item{settings_for_map(symbols),
                  size,
                  std::move(symbols),
                  {{0, 0}},
                  {{size.rows - 1, size.cols - 1}}};
    if (!legend_.from.empty()) item.starts = locate_on_map(reader, where, item, legend_.from);
    if (!legend_.to.empty()) item.goals = locate_on_map(reader, where, item, legend_.to);
    return item;
  }

  OwnCase read_free_board(TextReader& reader, const SameResult& same_result) const {
    const Passage passage(reader, [](std::string_view /*line*/) { return true; });
    const FreeBoard board = find_board(passage, legend_, spaces_);
    const Outlines& outlines = board.outlines;
    const auto read = [&](const Outline& outline) {
      return describe_board(make_grid_case(passage, board.table, outline, legend_, settings_));
    };
    if (!outlines.wider) return read(outlines.likely);

    // An end on one of the spaces shows them to be cells.
    const auto lies_beyond = [&](Cell cell) { return !outlines.likely.size.contains(cell); };
    if (std::ranges::any_of(legend_.from.cells, lies_beyond) ||
        std::ranges::any_of(legend_.to.cells, lies_beyond)) {
      return read(*outlines.wider);
    }
    OwnCase likely = read(outlines.likely);
    const OwnCase wider = read(*outlines.wider);
    language::Solution one(*likely.description, likely.instance, reader.memory);
    language::Solution other(*wider.description, wider.instance, reader.memory);
    if (!same_result(one, other)) {
      throw InputError(formatted(
          "{}: the answers differ with and without this {}; say --spaces cells if spaces are "
          "open cells, or --spaces gaps if they are none",
          reader.where(passage.position(outlines.space)), outlines.space_kind));
    }
    return likely;
  }

  OptionValues values_;
  Settings settings_;
  Legend legend_;
  Spaces spaces_;
};

}  // namespace

Problem problem(const OptionValues& values) {
  const GridReader reader(values);
  return {std::string(name), reader, reader};
}

}  // namespace gridproof::grid
