// libFuzzer's entry to every reader. GRIDPROOF_READERS picks the family: input, output or movingai.
// The first byte of the data picks the problem.
#include <cstdint>
#include <cstdlib>

#include "catalog.hpp"
#include "grid/grid.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/octile/many_queries.hpp"
#include "gridproof/output/facts.hpp"
#include "gridproof/output/printer.hpp"
#include "gridproof/output/write_input.hpp"
#include "gridproof/render/render.hpp"
#include "moving_ai.hpp"

namespace {

using namespace gridproof;
using namespace gridproof::language;

const MemoryBudget memory(1 << 20);

void require(bool condition) {
  if (!condition) std::abort();
}

/// In the order of `gridproof list`.
const std::vector<Problem>& problems() {
  static const std::vector<Problem> all = [] {
    std::vector<Problem> found;
    for (const std::string_view name : catalog_names()) found.push_back(find_problem(name).value());
    found.push_back(grid::problem());
    return found;
  }();
  return all;
}

/// Whatever is read can be solved, and whatever is valid reads back the same.
void fuzz_input(const Problem& problem, TextReader& reader) {
  Input input(problem, reader);
  const Description& description = input.description();
  const double most_cells = description.searches.front().forbids_revisits ? 40 : 2000;
  input.for_each_case({}, [&](Solution& solution) {
    Instance item = solution.evaluator().instance();
    if (item.cell_count() > most_cells) return;
    print_case(solution);
    if (problem.read_any_form || !keeps_limits(solution) || looks_like_end(description, item)) {
      return;
    }
    const std::string text = write_input(description, {&item, 1});
    TextReader again("again", text);
    try {
      require(write_input(description, Input(problem, again).cases()) == text);
    } catch (const Refusal&) {
      std::abort();
    }
  });
}

/// Any output gets a verdict and a picture. None beats the reference.
void fuzz_output(const Problem& problem, std::string_view output) {
  const auto description = problem.describe();
  TextReader reader("sample",
                    problem.read_any_form ? "2 3\nS#G\n...\n" : description->samples.at(0).input);
  const OutputChecker checker(*description, reader);
  const Finding finding = checker.check(output, {});
  require(finding.passed() == finding.message.empty());
  const ClaimedRoute claimed =
      checker.claimed_route(output, finding.case_index, finding.query_index);
  if (!claimed.route) return;
  const Instance& item = checker.cases()[finding.case_index];
  const SceneOptions options{
      .claim = {cells_of(*claimed.route, item), claimed.fault, claimed.route->cost}};
  Solution(*description, item).main_search()->on_puzzle([&](Puzzle& puzzle) {
    write_text(puzzle, options, {}, [](std::string_view /*text*/) {});
    write_svg(puzzle, options, false, [](std::string_view /*text*/) {});
  });
}

void fuzz_moving_ai(TextReader& reader) {
  if (!moving_ai::is_map(reader)) {
    moving_ai::read_scenario(reader);
    return;
  }
  const moving_ai::Map map = moving_ai::read_map(reader);
  const Terrain terrain = moving_ai::terrain_of(map, {});
  const std::vector<MapQuery> queries(8, {{}, {map.size.rows - 1, map.size.cols - 1}});
  const auto cost = [&](Algorithm algorithm) {
    return answer_many(terrain, queries, {.algorithm = algorithm}, {}, 1).front().cost;
  };
  require(cost(Algorithm::automatic) == cost(Algorithm::dijkstra));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const chosen = std::getenv("GRIDPROOF_READERS");
  const std::string_view family = chosen != nullptr ? chosen : "input";
  if (size == 0) return 0;
  const Problem& problem = problems()[data[0] % problems().size()];
  const std::string text(data + 1, data + size);
  TextReader reader("fuzz", text);
  reader.memory = memory;
  try {
    if (family == "input") fuzz_input(problem, reader);
    if (family == "output") fuzz_output(problem, text);
    if (family == "movingai") fuzz_moving_ai(reader);
  } catch (const Refusal&) {  // The one right way to fail.
  }
  return 0;
}
