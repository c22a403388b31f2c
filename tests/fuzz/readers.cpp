// libFuzzer's entry to every reader. GRIDPROOF_READERS picks the family: input, output or movingai.
// The first byte of the data picks the problem.
#include <cstdint>
#include <cstdlib>

#include "catalog.hpp"
#include "formats/moving_ai.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/judge/answers.hpp"
#include "gridproof/judge/checker.hpp"
#include "gridproof/judge/promises.hpp"
#include "gridproof/octile/many_queries.hpp"
#include "gridproof/render/render.hpp"

namespace {

using namespace gridproof;

const MemoryBudget memory(1 << 20);

void require(bool condition) {
  if (!condition) std::abort();
}

/// Whatever is read can be solved, and whatever is valid reads back the same.
void fuzz_input(const Problem& problem, TextReader& reader) {
  for_each_case(
      problem, reader, [&](std::int64_t /*number*/, const Case& item, Position /*start*/) {
        if (item.board.size().cells() >
            (problem.question == Question::count_simple_routes ? 40 : 2000)) {
          return;
        }
        std::string output;
        problem.write_answers(output, {1, item, solve_case(problem, item, {.memory = memory})});
        if (item.own_rules || broken_promise(problem, item)) return;
        TextReader again("again", write_input(problem, {&item, 1}));
        require(problem.configure != nullptr || read_input(problem, again) == Input{item});
      });
}

/// Any output gets a verdict and a picture. None beats the reference.
void fuzz_output(const Problem& problem, std::string_view output) {
  TextReader reader("sample", std::string(sample_input(problem)));
  const Input input = read_input(problem, reader);
  const Checker checker(problem, input);
  const Finding finding = checker.check(output);
  require(finding.passed() == finding.message.empty());
  const SceneOptions options{.claimed = checker.claimed_route(output, finding.case_index)};
  const Puzzle puzzle = problem.puzzle(input[finding.case_index], finding.query_index);
  if (options.claimed.empty()) return;
  write_text(puzzle, options, {}, [](std::string_view /*text*/) {});
  write_svg(puzzle, options, false, [](std::string_view /*text*/) {});
}

void fuzz_moving_ai(TextReader& reader) {
  if (!moving_ai::is_map(reader)) {
    moving_ai::read_scenario(reader);
    return;
  }
  const Board board = moving_ai::read_map(reader);
  const std::vector<Query> queries(8, Query{{Cell{}}, {board.last_cell()}});
  const auto cost = [&](Algorithm algorithm) {
    return answer_many(moving_ai::map_rules(), board, queries, {.algorithm = algorithm}, 1)
        .front()
        .cost;
  };
  require(cost(Algorithm::automatic) == cost(Algorithm::dijkstra));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const chosen = std::getenv("GRIDPROOF_READERS");
  const std::string_view family = chosen != nullptr ? chosen : "input";
  if (size == 0) return 0;
  const Problem& problem = catalog()[data[0] % catalog().size()];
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
