#include "gridproof/results/model_puzzle.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"
#include "gridproof/model/arithmetic.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {
namespace {

Properties properties_of(const Model& model) {
  const Search& search = model.search();
  const Scoring scoring = model.scoring();
  return {
      .extent = extent_of(model),
      .scoring = scoring,
      .is_octile = search.is_octile,
      .is_layered = !search.states.empty(),
      .uses_time = search.uses_time,
      .forbids_revisits = search.forbids_revisits,
      .has_goals = !search.goals.empty(),
      .is_monotone = !scoring.adds_costs() || (scoring.minimizes() && search.profile->has_no_gain),
      .uniform_cost = search.profile->uniform_cost};
}

/// Whether the points that a state holds are offsets, and not cells.
bool is_direction(const Search& search, std::size_t state) {
  const auto is_offset = [](const Expression& value) {
    constexpr std::array turns{Builtin::turn_left, Builtin::turn_right, Builtin::arrow};
    return (value.op == Op::local && value.index == Search::dir) ||
           (value.op == Op::builtin && std::ranges::count(turns, value.builtin->builtin) > 0);
  };
  const Expression& first = search.states[state].value;
  return (first.op == Op::literal && !first.name.empty()) ||
         std::ranges::any_of(search.moves, [&](const MoveRule& rule) {
           return std::ranges::any_of(rule.effects.assignments, [&](const Assignment& assignment) {
             return assignment.index == state && is_offset(assignment.value);
           });
         });
}

}  // namespace

Extent extent_of(const Model& model) {
  const Instance& instance = model.evaluator().instance();
  if (std::int64_t{instance.rows} * instance.floors > INT32_MAX - 2) {
    throw LimitError("expected fewer than 2^31 rows on all floors together, found more");
  }
  return {{instance.rows * instance.floors, instance.cols},
          instance.floors,
          model.search().margin.has_value()};
}

ModelPuzzle::ModelPuzzle(Model& model)
    : Puzzle(properties_of(model), model.budget()),
      model_(model),
      instance_(model.evaluator().instance()) {}

const std::vector<Transition>& ModelPuzzle::start_nodes() {
  return start_nodes_ ? *start_nodes_ : start_nodes_.emplace(model_.starts());
}

const Successors& ModelPuzzle::starts() {
  if (starts_) return *starts_;
  Successors starts;
  starts.reserve(start_nodes().size());
  for (const Transition& start : start_nodes()) {
    starts.emplace_back(state_of(start.target), Move{}, start.cost);
  }
  return starts_.emplace(std::move(starts));
}

gridproof::Place ModelPuzzle::place(State state) const {
  const Node at = node(state);
  return {instance_.cell_of(at.cell), at.state};
}

void ModelPuzzle::add_states_at(Cell cell, std::vector<State>& states) {
  const Point point = instance_.point_of(cell);
  if (!properties_.is_layered && is_free(point)) states.push_back(state_of({point}));
}

const std::vector<Cell>* ModelPuzzle::goal_cells() {
  if (!has_sought_goals_) {
    if (const auto points = model_.goal_cells()) {
      goal_cells_.emplace().reserve(points->size());
      for (const Point point : *points) goal_cells_->push_back(instance_.cell_of(point));
    }
    has_sought_goals_ = true;
  }
  return goal_cells_ ? &*goal_cells_ : nullptr;
}

/// Plain are the dot, the space, zero, the first of two symbols, and those of the ends and the
/// walls.
bool ModelPuzzle::is_special(const Value& content) const {
  const Description& description = model_.evaluator().description();
  if (content == Value('.') || content == Value(' ')) return false;
  const auto names = [&](const Optional& cells) {
    return cells && cells->op == Op::literal && cells->value.is_text() == content.is_text() &&
           (cells->value == content || (!content.is_number() && contains(cells->value, content)));
  };
  const auto is_named = [&](const Place& place) { return names(place.cells); };
  const Search& search = model_.search();
  if (std::ranges::any_of(search.starts,
                          [&](const Start& start) { return names(start.place.cells); }) ||
      std::ranges::any_of(search.goals, is_named) || std::ranges::any_of(search.walls, is_named) ||
      std::ranges::any_of(description.occurrences, [&](const Occurrence& occurrence) {
        return names(occurrence.cells) && search.states.empty();
      })) {
    return false;
  }
  const std::string& symbols = description.layers.front().symbols;
  return symbols.size() == 2 ? content != Value(symbols.front()) : content != Value(Number{0});
}

CellLook ModelPuzzle::look(Cell cell) {
  const Point point = instance_.point_of(cell);
  const bool is_wall = !is_free(point);
  if (!model_.evaluator().description().layers.front().domain) {
    return {is_wall ? '#' : '.', is_wall};
  }
  const Value content = instance_.at(0, point);
  if (const char* const symbol = content.as<char>()) {
    // A wall that may be broken is still drawn as one.
    const bool is_drawn_as_wall = is_wall || *symbol == '#';
    return {is_wall && *symbol == '.' ? '#' : *symbol, is_drawn_as_wall,
            !is_drawn_as_wall && is_special(content)};
  }
  const Number number = content.number();
  const char symbol = number < 0 ? '-' : number > 9 ? '+' : static_cast<char>('0' + number);
  return {is_wall ? '#' : symbol, is_wall, !is_wall && is_special(content)};
}

LayerMeaning ModelPuzzle::meaning(std::uint32_t layer) {
  const Search& search = model_.search();
  LayerMeaning meaning;
  for (std::size_t state = 0; state < search.states.size(); ++state) {
    const Value& value = model_.states()[layer][state];
    const bool is_offset = is_direction(search, state);
    std::string text;
    append_state(text, value, is_offset, instance_.floors > 1);
    append(meaning.name, "{}{}={}", state == 0 ? "" : ", ", search.states[state].name, text);
    if (is_offset && value.as<Point>() != nullptr) {
      const Move move = move_of(value.point());
      if (move == Move{} || !arrow_of(move).empty()) text = arrow_of(move);
      if (search.states.size() == 1) meaning.heading = move;
    }
    append(meaning.badge, "{}{}", meaning.badge.empty() || text.empty() ? "" : " ", text);
  }
  return meaning;
}

std::string ModelPuzzle::state_names() const {
  std::string names;
  for (const Assignment& state : model_.search().states) {
    append(names, "{}{}", names.empty() ? "" : ", ", state.name);
  }
  return names;
}

}  // namespace gridproof::language
