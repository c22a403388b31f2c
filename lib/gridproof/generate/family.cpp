#include "gridproof/generate/family.hpp"

#include <algorithm>
#include <array>

#include "gridproof/generate/patterns.hpp"

namespace gridproof {
namespace {

using namespace patterns;

bool always(const Problem& /*problem*/) { return true; }
bool has_walls(const Problem& problem) { return problem.alphabet->wall != 0; }
bool has_extras(const Problem& problem) { return !problem.alphabet->extras.empty(); }
bool has_free_ends(const Problem& problem) {
  return problem.limits.starts.pinned.empty() || problem.limits.goals.pinned.empty();
}
bool may_be_unreachable(const Problem& problem) {
  return has_walls(problem) && !problem.limits.reachable;
}
bool has_keys(const Problem& problem) { return problem.rules.keys && has_walls(problem); }
bool has_breaks(const Problem& problem) { return problem.rules.breaks > 0 && has_walls(problem); }
bool has_budget(const Problem& problem) { return problem.limits.budget.has_value(); }
bool has_many_starts(const Problem& problem) {
  return problem.limits.starts.count.most > 1 && problem.limits.starts.pinned.empty();
}

void draw_random(Draft& draft) {
  scatter_walls(draft, draft.random.pick({5, 10, 20, 25, 30, 35, 40, 50, 65}));
  scatter_extras(draft);
}

template <Placement placement>
void draw_with_ends(Draft& draft) {
  draw_random(draft);
  draft.placement = placement;
}

template <void (*pattern)(Canvas&)>
void draw_dearest(Draft& draft) {
  pattern(draft);
  if (!draft.problem.rules.keys) make_dearest(draft);
}

void draw_open(Draft& draft) { draft.placement = Placement::opposite_corners; }

void draw_sparse(Draft& draft) {
  scatter_walls(draft, draft.random.between(1, 4));
  scatter_extras(draft);
}

void draw_dense(Draft& draft) {
  scatter_walls(draft, draft.random.pick({80, 100}));
  draft.placement = Placement::edges;
}

void draw_perfect(Draft& draft) {
  perfect_maze(draft);
  scatter_extras(draft);
}

void draw_loops(Draft& draft) {
  perfect_maze(draft);
  for (std::int64_t holes = 1 + draft.board.size().cells() / 12; holes > 0; --holes) {
    draft.board.set(draft.random.cell(draft.board.size()), draft.problem.alphabet->open);
  }
  scatter_extras(draft);
  draft.corridor.reset();
}

void draw_barriers(Draft& draft) {
  barriers(draft);
  scatter_extras(draft);
}

void draw_walled_in(Draft& draft) {
  scatter_walls(draft, draft.random.pick({0, 0, 15}));
  if (draft.problem.rules.keys) make_dearest(draft);
  draft.wall_in_goal = true;
  draft.may_dig = false;
}

void draw_locked(Draft& draft) {
  draft.random.percent(50) ? perfect_maze(draft) : barriers(draft);
  draft.obstacles = Obstacles::doors;
}

void draw_key_relay(Draft& draft) {
  draft.random.percent(50) ? zigzag(draft) : serpentine(draft);
  draft.obstacles = Obstacles::key_relay;
}

void draw_blocked(Draft& draft) {
  perfect_maze(draft, 2);
  draft.obstacles = Obstacles::walls;
}

void draw_late_break(Draft& draft) {
  draft.random.percent(50) ? serpentine(draft) : perfect_maze(draft);
  draft.wall_in_goal = true;
  draft.may_dig = false;
}

template <bool Draft::*wish>
void draw_random_with(Draft& draft) {
  draw_random(draft);
  draft.*wish = true;
}

constexpr std::array families{
    Family{"open", "no walls, from corner to corner", always, draw_open},
    Family{"serpentine", "one corridor back and forth, of the dearest cells", has_walls,
           draw_dearest<serpentine>},
    Family{"random", "walls and other cells at a random density", always, draw_random},
    Family{"zigzag", "one corridor that turns at every step, of the dearest cells", has_walls,
           draw_dearest<zigzag>},
    Family{"walled-in", "open ground with walls round the goal", may_be_unreachable,
           draw_walled_in},
    Family{"edges", "a random board with its ends on the edges", has_free_ends,
           draw_with_ends<Placement::edges>},
    Family{"key-behind-door", "doors on the route, with keys before or behind them", has_keys,
           draw_locked, true},
    Family{"key-relay", "each key at the other end of a long corridor from the one before",
           has_keys, draw_key_relay, true},
    Family{"blocked", "a maze with walls too thick to break, and thin ones across its route",
           has_breaks, draw_blocked, true},
    Family{"late-break", "tempting walls all along, and one that must be broken last", has_breaks,
           draw_late_break, true},
    Family{"exact-limit", "a limit met exactly, or missed by one", has_budget,
           draw_random_with<&Draft::exact_budget>, true},
    Family{"many-starts", "many starts, of which the nearest counts", has_many_starts,
           draw_random_with<&Draft::many_starts>, true},
    Family{"far-apart", "a random board with its ends near opposite corners", has_free_ends,
           draw_with_ends<Placement::far_apart>},
    Family{"spiral", "one corridor winding inward, of the dearest cells", has_walls,
           draw_dearest<spiral>},
    Family{"sparse", "very few walls", has_walls, draw_sparse},
    Family{"dearest", "no walls, and every cell as dear as can be", has_extras, make_dearest},
    Family{"perfect", "a maze with one route between any two cells", has_walls, draw_perfect},
    Family{"corners", "a random board with its ends in corners", has_free_ends,
           draw_with_ends<Placement::corners>},
    Family{"loops", "a maze with holes in its walls", has_walls, draw_loops},
    Family{"barriers", "long straight walls with gaps", has_walls, draw_barriers},
    Family{"dense", "nearly all walls", has_walls, draw_dense},
    Family{"adjacent", "a random board with its ends next to each other", has_free_ends,
           draw_with_ends<Placement::adjacent>},
};

}  // namespace

std::vector<const Family*> families_for(const Problem& problem) {
  std::vector<const Family*> suitable;
  for (const Family& family : families) {
    if (family.suits(problem)) suitable.push_back(&family);
  }
  return suitable;
}

}  // namespace gridproof
