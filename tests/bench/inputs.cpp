#include "inputs.hpp"

#include <algorithm>

#include "catalog.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/generate/make_case.hpp"
#include "gridproof/generate/patterns.hpp"
#include "gridproof/judge/promises.hpp"
#include "gridproof/search/find_routes.hpp"

namespace bench {
namespace {

using namespace gridproof;

Board make_board(const Problem& problem, const Recipe& recipe, Random& random) {
  const Alphabet& alphabet = problem.alphabet;
  const Size size{recipe.size.rows * recipe.floors, recipe.size.cols};
  Draft draft{{random, Board(size, alphabet->open, recipe.floors), alphabet->open, alphabet->wall},
              problem};
  recipe.perfect_maze ? patterns::perfect_maze(draft)
                      : patterns::scatter_walls(draft, recipe.wall_percent);
  if (problem.rules.keys) patterns::make_dearest(draft);
  for_each_cell(recipe.extra_percent > 0 ? recipe.size : Size{}, [&](Cell cell) {
    if (draft.board[cell] == problem.alphabet->open && random.percent(recipe.extra_percent)) {
      draft.board.set(cell, random.pick(problem.alphabet->extras));
    }
  });
  return std::move(draft.board);
}

Case make_one(const Problem& problem, const Recipe& recipe, Random& random) {
  Case item{make_board(problem, recipe, random), {}};
  while (std::ssize(item.queries) < recipe.queries) {
    const Size size = item.board.size();
    Query query{{recipe.random_ends ? random.cell(size) : Cell{}},
                {recipe.random_ends ? random.cell(size) : item.board.last_cell()}};
    if (const auto budget = problem.limits.budget) query.budget = std::min(budget->most, 1000);
    if (query.starts != query.goals) item.queries.push_back(query);
  }
  settle_ends(problem, item);
  fix_footings(problem, item);
  return item;
}

}  // namespace

std::string make_input(const Problem& problem, const Recipe& recipe, Random& random) {
  Input input;
  while (std::ssize(input) < recipe.cases) {
    Case item = make_one(problem, recipe, random);
    // A walled-in corner would be over before it began.
    if (recipe.random_ends || find_route(problem.puzzle(item, 0)).cost) {
      input.push_back(std::move(item));
    }
  }
  return write_input(problem, input);
}

std::string make_input(std::string_view problem, const Recipe& recipe, Random& random) {
  return make_input(*find_problem(problem), recipe, random);
}

}  // namespace bench
