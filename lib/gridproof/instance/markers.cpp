#include "gridproof/instance/markers.hpp"

#include <algorithm>
#include <tuple>

#include "gridproof/core/text.hpp"
#include "gridproof/language/constant_text.hpp"

namespace gridproof::language {
namespace {

std::optional<Number> literal_number(const Expression& expression) {
  const bool is_number = expression.op == Op::literal && expression.value.is_number();
  return is_number ? std::optional(expression.value.number()) : std::nullopt;
}

std::optional<Number> exact_count(const Domain& times) {
  if (!times.bounds) return literal_number(times.choices.value());
  const auto least = literal_number(times.bounds->least);
  return least == literal_number(times.bounds->most) ? least : std::nullopt;
}

bool has_symbols(const Description& description) {
  return !description.layers.front().symbols.empty();
}

/// The symbols or the number; none if it takes an evaluator to tell.
std::vector<Number> plain_cells(const Description& description, const Expression& cells) {
  if (const auto number = literal_number(cells)) return {*number};
  const std::string symbols = constant_text(description, cells).value_or("");
  return {symbols.begin(), symbols.end()};
}

/// Whether `place` names `cell`, perhaps by way of `find` or a `let`.
bool names_cell(const Description& description, const Place& place, Number cell) {
  if (!place.cells) return false;
  if (!has_symbols(description)) return literal_number(*place.cells) == cell;
  std::vector<bool> is_seen(description.definitions.size());
  for (std::vector open{&*place.cells}; !open.empty();) {
    const Expression& part = *open.back();
    open.pop_back();
    if (part.op == Op::literal && part.value.is_text() &&
        part.value.text().find(static_cast<char>(cell)) != std::string_view::npos) {
      return true;
    }
    if (part.op == Op::definition && !is_seen[part.index]) {
      is_seen[part.index] = true;
      open.push_back(&description.definitions[part.index].body);
    }
    for (const Expression& operand : part.operands) open.push_back(&operand);
  }
  return false;
}

/// "start" or "goal", if the rules make `cell` one and not the other.
std::optional<std::string_view> role_of(const Description& description, Number cell) {
  const Search& rules = description.searches.front();
  const auto names_it = [&](const Place& place) { return names_cell(description, place, cell); };
  const bool is_start = std::ranges::any_of(rules.starts, names_it, &Start::place);
  if (is_start == std::ranges::any_of(rules.goals, names_it)) return std::nullopt;
  return is_start ? "start" : "goal";
}

std::string spelling_of(const Description& description, Number cell) {
  return has_symbols(description) ? excerpt(std::string(1, static_cast<char>(cell)))
                                  : std::to_string(cell);
}

/// Such as "one start 'S'", "a cell with 9" or "2 cells with 'C'". `one` is the word for 1.
std::string amount_of(const Description& description, Number cell, Number count,
                      std::string_view one) {
  const auto role = role_of(description, cell);
  const std::string_view noun = role.value_or("cell");
  return formatted("{} {}{}", count == 1 ? formatted("{} {}", one, noun) : counted(count, noun),
                   role ? "" : "with ", spelling_of(description, cell));
}

/// Of those that `is_wanted`, the tally whose `place` comes first in the text, if there is one.
template <class Predicate>
const Tally* earliest(std::span<const Tally> tallies, Position Tally::*place, Predicate is_wanted) {
  const auto order = [&](const Tally& tally) {
    return std::tuple((tally.*place).line, (tally.*place).column);
  };
  const Tally* found = nullptr;
  for (const Tally& tally : tallies) {
    if (is_wanted(tally) && (found == nullptr || order(tally) < order(*found))) found = &tally;
  }
  return found;
}

bool was_seen(const Tally& tally) { return tally.count > 0; }

}  // namespace

bool is_checked_while_reading(const Description& description, const Occurrence& occurrence) {
  return exact_count(occurrence.times) && !plain_cells(description, occurrence.cells).empty();
}

Markers::Markers(const Description& description) : description_(description) {
  for (const Occurrence& occurrence : description.occurrences) {
    const auto exact = exact_count(occurrence.times);
    const std::optional<Bounds>& range = occurrence.times.bounds;
    // A range only bounds the judge's inputs, but there is no question without a start or a goal.
    if (!exact && (!range || literal_number(range->least) < 1)) continue;
    Group group{tallies_.size(), 0, exact.value_or(1), occurrence.may_be_absent};
    for (const Number cell : plain_cells(description, occurrence.cells)) {
      if (exact || role_of(description, cell)) tallies_.push_back({cell, exact.value_or(infinity)});
    }
    group.size = tallies_.size() - group.first;
    if (group.size > 0) groups_.push_back(group);
  }
}

std::span<Tally> Markers::start(Position board) {
  board_ = board;
  for (Tally& tally : tallies_) tally = {tally.cell, tally.most, 0, board, board};
  return tallies_;
}

void Markers::finish(TextReader& reader) const {
  refuse_excess(reader);
  for (const Group& group : groups_) {
    const auto tallies = std::span(tallies_).subspan(group.first, group.size);
    for (const Tally& tally : tallies) {
      if (tally.count >= group.least) continue;
      if (!group.may_be_absent || std::ranges::any_of(tallies, was_seen)) {
        refuse_lack(reader, tally, group.least);
      }
      mark_absent(reader, tallies);
    }
  }
}

void Markers::refuse_excess(const TextReader& reader) const {
  const Tally* const tally =
      earliest(tallies_, &Tally::excess, [](const Tally& each) { return each.count > each.most; });
  if (tally == nullptr) return;
  reader.fail(tally->excess, amount_of(description_, tally->cell, tally->most, "one"),
              tally->most == 0   ? "one"
              : tally->most == 1 ? "another"
                                 : "more");
}

void Markers::refuse_lack(const TextReader& reader, const Tally& tally, Number least) const {
  const std::string expected = amount_of(description_, tally.cell, least, "a");
  if (was_seen(tally)) reader.fail(tally.first, expected, formatted("only {}", tally.count));
  const auto role = role_of(description_, tally.cell);
  const Tally* const other = earliest(tallies_, &Tally::first, [&](const Tally& each) {
    const auto other_role = role_of(description_, each.cell);
    return was_seen(each) && role && other_role && other_role != role;
  });
  if (other == nullptr) reader.fail(board_, expected, "none");
  reader.fail(other->first, expected, role == "goal" ? "only a start" : "only a goal");
}

void Markers::mark_absent(TextReader& reader, std::span<const Tally> tallies) const {
  if (reader.nonstandard()) return;
  std::string names;
  for (const Tally& tally : tallies) {
    const auto role = role_of(description_, tally.cell);
    names += names.empty() ? "" : " and ";
    names += role ? formatted("the {}", *role) : spelling_of(description_, tally.cell);
  }
  reader.mark_nonstandard(board_,
                          formatted("{} {} not marked", names, tallies.size() > 1 ? "are" : "is"));
}

}  // namespace gridproof::language
