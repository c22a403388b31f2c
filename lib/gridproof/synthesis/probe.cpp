#include "gridproof/synthesis/probe.hpp"

#include <algorithm>
#include <set>

#include "gridproof/core/text.hpp"
#include "gridproof/synthesis/paint.hpp"

namespace gridproof::language {
namespace {

/// The moves from the middle of a board.
struct Footprint {
  std::set<Point> steps;
  std::size_t changes_of_state = 0;
  Number cost = -infinity;
};

class MoveProbe {
 public:
  MoveProbe(Workbench& bench, Traits& traits)
      : bench_(bench),
        traits_(traits),
        palette_(traits.palettes.front()),
        rules_(bench.description.searches.front()) {}

  void run() {
    classify_ground();
    const std::set<Point> steps = footprint_on(palette_.open).steps;
    // A heading allows only some of the steps at first, and a jump has no offset of its own.
    constexpr std::size_t most_steps = 26;
    if (steps.size() >= (rules_.states.empty() ? 1U : 4U) && steps.size() <= most_steps) {
      traits_.steps.assign(steps.begin(), steps.end());
    }
  }

 private:
  Footprint footprint_on(const Value& value) {
    Instance& instance = bench_.instance;
    fill_layer(instance, 0, value);
    // The rules may look for the markers.
    for (int nth = 0;
         nth < std::min<int>(2 * static_cast<int>(palette_.markers.size()), 2 * probe_side);
         ++nth) {
      instance.set(0, {0, nth % 2 * (probe_side - 1), nth / 2},
                   palette_.markers[static_cast<std::size_t>(nth / 2)].value);
    }
    Solution solution = bench_.solution();
    if (!instance.queries.empty()) solution.enter_query(0);
    const auto results = solution.main_search();
    const Node middle{{instance.floors / 2, probe_side / 2, probe_side / 2},
                      results->model().first_state()};
    std::vector<Transition> moves;
    results->model().add_moves(middle, 0, moves);
    Footprint footprint;
    for (const Transition& move : moves) {
      if (move.dir != Point{}) footprint.steps.insert(move.dir);
      footprint.changes_of_state += move.target.state != middle.state ? 1 : 0;
      footprint.cost = std::max(footprint.cost, move.cost);
    }
    return footprint;
  }

  [[nodiscard]] bool is_key_or_door(const Value& value) const {
    const char* const symbol = value.as<char>();
    return symbol != nullptr && traits_.keys.find_first_of(
                                    std::string{*symbol, other_case(*symbol)}) != std::string::npos;
  }

  void classify_ground() {
    const bool has_counter = std::ranges::any_of(rules_.states, [](const Assignment& state) {
      return state.value.op == Op::variable ||
             (state.value.op == Op::literal && state.value.value.is_number());
    });
    std::vector<Value> stoppers;
    std::optional<Value> breakable;
    std::optional<Footprint> plain;
    Number top_cost = 0;
    for (const Value& value : palette_.ground) {
      if (palette_.is_wall(value) || is_key_or_door(value)) continue;
      const Footprint footprint = footprint_on(value);
      if (footprint.steps.empty()) {
        stoppers.push_back(value);
      } else if (!plain) {
        plain = footprint;
        top_cost = footprint.cost;
      } else if (has_counter && footprint.changes_of_state > plain->changes_of_state) {
        stoppers.push_back(value);
        breakable = value;
      } else if (footprint.cost > top_cost) {
        top_cost = footprint.cost;
        palette_.dearest = value;
      }
    }
    // Where many values stop a route, that is the puzzle itself, as in a search for a word.
    if (!plain || stoppers.size() > 2) return;
    palette_.walls.insert(palette_.walls.end(), stoppers.begin(), stoppers.end());
    palette_.sort_ground();
    traits_.breakable = breakable;
  }

  Workbench& bench_;
  Traits& traits_;
  Palette& palette_;
  const Search& rules_;
};

/// A few of everything, so that no move is missing for want of an allowance.
void make_numbers_modest(Workbench& bench) {
  for (std::size_t index = 0; index < bench.description.variables.size(); ++index) {
    const Variable& variable = bench.description.variables[index];
    if (variable.kind != Variable::Kind::number || variable.length ||
        variable.scope != Scope::one_case) {
      continue;
    }
    const Allowed range = bench.allowed(variable.bounds.value());
    bench.instance.values[index] = std::max(range.least, std::min<Number>(3, range.most));
  }
}

}  // namespace

void probe_moves(Workbench& bench, VariableDraw& variables, Traits& traits) {
  const Description& description = bench.description;
  traits.steps = {{0, -1, 0}, {0, 0, -1}, {0, 0, 1}, {0, 1, 0}};
  if (description.shape.has_floors()) {
    traits.steps.insert(traits.steps.end(), {{1, 0, 0}, {-1, 0, 0}});
  }
  if (description.searches.front().moves.empty() || !description.layers.front().domain) return;
  try {
    for (std::size_t layer = 0; layer < description.layers.size(); ++layer) {
      fill_layer(bench.instance, layer, traits.palettes[layer].open);
    }
    make_numbers_modest(bench);
    variables.draw_rest({});
    MoveProbe(bench, traits).run();
  } catch (const Refusal&) {
    // The probe keeps no promise, and rules that rely on one leave the generator with fewer hints.
    return;
  }
}

}  // namespace gridproof::language
