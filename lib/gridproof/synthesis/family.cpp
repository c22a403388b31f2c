#include "gridproof/synthesis/family.hpp"

#include <algorithm>
#include <array>

#include "gridproof/generate/patterns.hpp"

namespace gridproof::language {
namespace {

bool suits_all(const Traits& /*traits*/) { return true; }
bool has_walls(const Traits& traits) { return traits.has_walls(); }
bool has_dear_cells(const Traits& traits) { return traits.board().dearest || !traits.keys.empty(); }
bool has_free_ends(const Traits& traits) { return traits.start.is_free() || traits.goal.is_free(); }
bool may_be_unreachable(const Traits& traits) {
  return traits.has_walls() && !traits.promises_route;
}
bool has_keys(const Traits& traits) { return traits.has_walls() && !traits.keys.empty(); }
bool has_breaks(const Traits& traits) { return traits.breakable.has_value(); }
bool has_cost_bound(const Traits& traits) { return traits.cost_bound.has_value(); }
bool allows_many_starts(const Traits& traits) { return traits.allows_many_starts; }

template <int... percents>
void scattered(Canvas& canvas) {
  patterns::scatter_walls(canvas, canvas.random.pick({percents...}));
}
constexpr auto any_density = scattered<5, 10, 20, 25, 30, 35, 40, 50, 65>;

template <int wall_thickness>
void maze(Canvas& canvas) {
  patterns::perfect_maze(canvas, wall_thickness);
}

template <void (*one)(Canvas&), void (*other)(Canvas&)>
void either(Canvas& canvas) {
  (canvas.random.percent(50) ? one : other)(canvas);
}

constexpr std::array all_families{
    Family{"open",
           "no walls, from corner to corner",
           suits_all,
           {.placement = Placement::opposite_corners}},
    Family{"serpentine",
           "one corridor back and forth, of the dearest cells",
           has_walls,
           {patterns::serpentine, Ground::dearest}},
    Family{"random",
           "walls and other cells at a random density",
           suits_all,
           {any_density, Ground::mixed}},
    Family{"zigzag",
           "one corridor that turns at every step, of the dearest cells",
           has_walls,
           {patterns::zigzag, Ground::dearest}},
    Family{"walled-in",
           "open ground with walls round the goal",
           may_be_unreachable,
           {.draw_walls = scattered<0, 0, 15>, .obstacles = Obstacles::walled_goal}},
    Family{"edges",
           "a random board with its ends on the edges",
           has_free_ends,
           {any_density, Ground::mixed, Placement::edges}},
    Family{"key-behind-door",
           "doors on the route, with keys before or behind them",
           has_keys,
           {.draw_walls = either<maze<1>, patterns::barriers>, .obstacles = Obstacles::doors},
           true},
    Family{"key-relay",
           "each key at the other end of a long corridor from the one before",
           has_keys,
           {.draw_walls = either<patterns::zigzag, patterns::serpentine>,
            .obstacles = Obstacles::key_relay},
           true},
    Family{"blocked",
           "a maze with walls too thick to break, and thin ones across its route",
           has_breaks,
           {.draw_walls = maze<2>, .obstacles = Obstacles::breakable_walls},
           true},
    Family{"late-break",
           "tempting walls all along, and one that must be broken last",
           has_breaks,
           {.draw_walls = either<patterns::serpentine, maze<1>>,
            .obstacles = Obstacles::breakable_goal},
           true},
    Family{"exact-limit",
           "a limit met exactly, or missed by one",
           has_cost_bound,
           {.draw_walls = any_density, .ground = Ground::mixed, .has_exact_bound = true},
           true},
    Family{"many-starts",
           "many starts, of which the nearest counts",
           allows_many_starts,
           {.draw_walls = any_density, .ground = Ground::mixed, .has_many_starts = true},
           true},
    Family{"far-apart",
           "a random board with its ends near opposite corners",
           has_free_ends,
           {any_density, Ground::mixed, Placement::far_apart}},
    Family{"spiral",
           "one corridor winding inward, of the dearest cells",
           has_walls,
           {patterns::spiral, Ground::dearest}},
    Family{"sparse", "very few walls", has_walls, {scattered<1, 2, 3, 4>, Ground::mixed}},
    Family{"dearest",
           "no walls, and every cell as dear as can be",
           has_dear_cells,
           {.ground = Ground::dearest}},
    Family{"perfect",
           "a maze with one route between any two cells",
           has_walls,
           {maze<1>, Ground::mixed}},
    Family{"corners",
           "a random board with its ends in corners",
           has_free_ends,
           {any_density, Ground::mixed, Placement::corners}},
    Family{"loops",
           "a maze with holes in its walls",
           has_walls,
           {patterns::maze_with_loops, Ground::mixed}},
    Family{"barriers",
           "long straight walls with gaps",
           has_walls,
           {patterns::barriers, Ground::mixed}},
    Family{"dense",
           "nearly all walls",
           has_walls,
           {scattered<80, 100>, Ground::open, Placement::edges}},
    Family{"adjacent",
           "a random board with its ends next to each other",
           has_free_ends,
           {any_density, Ground::mixed, Placement::adjacent}},
};

}  // namespace

std::vector<Family> families_for(const Traits& traits) {
  std::vector<Family> suitable;
  std::ranges::copy_if(all_families, std::back_inserter(suitable),
                       [&](const Family& family) { return family.suits(traits); });
  return suitable;
}

const Family& random_family() {
  static const Family& family = *std::ranges::find(all_families, "random", &Family::name);
  return family;
}

}  // namespace gridproof::language
