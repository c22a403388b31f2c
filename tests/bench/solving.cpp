#include <fmt/format.h>

#include "harness.hpp"
#include "inputs.hpp"

namespace bench {
namespace {

struct Contest {
  std::string problem;
  std::string label;
  Recipe recipe;
  double target = 1;
};

const Words columns{"Problem", "Input", "Baseline, ms", "gridproof, ms", "Ratio (target)"};

/// Routes may differ, so the baseline's output is judged rather than compared.
void hold(Harness& harness, const std::string& group, const Contest& contest,
          const std::string& text) {
  const Words problem = problem_words(contest.problem);
  Words solve = harness.program({"solve"});
  solve.insert(solve.end(), problem.begin(), problem.end());
  const std::string input =
      harness.input(fmt::format("{} {} {}", group, contest.problem, contest.label), text);
  const auto timings = harness.race({{harness.baseline(contest.problem)}, solve}, input);
  harness.judge(problem, input, timings);
  harness.print_row(
      {contest.problem, contest.label, milliseconds(timings[0]), milliseconds(timings[1]),
       ratio(timings[0].seconds / timings[1].seconds, contest.target)},
      {timings[1]});
}

void hold_all(Harness& harness, const std::string& group, const std::vector<Contest>& contests) {
  for (const Contest& contest : contests) {
    hold(harness, group, contest, make_input(harness, contest.problem, contest.recipe));
  }
}

}  // namespace

void solving(Harness& harness) {
  harness.print_heading("solve", columns);
  hold_all(
      harness, "solve",
      {
          {"maze", "4000 × 4000, 30% walls", {{4000, 4000}, 30}, 3},
          {"maze", "4000 × 4000, open", {{4000, 4000}}, 3},
          {"maze", "4000 × 4000, perfect", {.size = {4000, 4000}, .perfect_maze = true}, 3},
          {"maze", "1000 × 16000, 20% walls", {{1000, 16000}, 20}, 3},
          {"fights", "2000 × 2000", {{2000, 2000}, 20, 40}, 5},
          {"fights", "500 of 100 × 100", {{100, 100}, 20, 40, 500}, 3},
          {"segments",
           "1000 × 1000, 20 queries",
           {.size = {1000, 1000}, .wall_percent = 30, .queries = 20, .random_ends = true},
           5},
          {"segments",
           "100 of 75 × 75, 20 queries each",
           {.size = {75, 75}, .wall_percent = 30, .cases = 100, .queries = 20, .random_ends = true},
           3},
          {"knight",
           "20 of side 3000",
           {.size = {3000, 3000}, .cases = 20, .random_ends = true},
           10},
          {"knight",
           "2000 of side 300",
           {.size = {300, 300}, .cases = 2000, .random_ends = true},
           5},
          {"lattice", "1000 × 1000, 5% walls", {{1000, 1000}, 5}, 2},
      });
  for (const std::string name : {"maze", "fights", "segments", "knight"}) {
    hold(harness, "solve", {name, "the sample", {}, 1 / 1.5},
         text_of(GRIDPROOF_SOURCE_DIR "/data/" + name + "/sample.in"));
  }
  const std::string maze =
      harness.input("solve peak memory", make_input(harness, "maze", {{4000, 4000}, 30}));
  fmt::print("\nPeak memory on a 4000 × 4000 maze: {:.0f} MB (at most 52).\n",
             harness.peak_megabytes(harness.program({"solve", "maze"}), maze));
  if (const std::string& beside = harness.settings().beside; !beside.empty()) {
    fmt::print("Beside: {:.0f} MB.\n", harness.peak_megabytes({beside, "solve", "maze"}, maze));
  }
}

void judges(Harness& harness) {
  harness.print_heading("The other judges, at their largest", columns);
  hold_all(harness, "judges",
           {
               {"uva439", "4096 lines", {.size = {8, 8}, .cases = 4096, .random_ends = true}},
               {"uva532",
                "50 of 30 × 30 × 30",
                {.size = {30, 30}, .wall_percent = 30, .cases = 50, .floors = 30}},
               {"cses1193", "1000 × 1000", {{1000, 1000}, 30}},
               {"cses1638", "1000 × 1000", {{1000, 1000}, 10}},
               {"boj2178", "100 × 100", {{100, 100}, 30}},
               {"boj2206", "1000 × 1000", {{1000, 1000}, 30}},
               {"boj6087", "100 × 100", {{100, 100}, 30}},
               {"hdu1728",
                "100 of 100 × 100",
                {.size = {100, 100}, .wall_percent = 15, .cases = 100, .random_ends = true}},
               {"hdu1242", "50 of 200 × 200", {{200, 200}, 20, 30, 50}},
               {"hdu1429", "50 of 20 × 20, 10 keys", {{20, 20}, 15, 0, 50}},
               {"p1605", "5 × 5, open", {{5, 5}}},
               {"grid", "1000 × 1000, 8 moves, digits", {{1000, 1000}, 20, 80}},
           });
}

void explicit_graphs(Harness& harness) {
  harness.print_heading("solve --graph explicit, built and searched",
                        {"Problem", "Input", "LEMON, ms", "gridproof, ms", "Ratio (target)"});
  for (const Contest& contest :
       {Contest{"maze", "4000 × 4000, 30% walls", {{4000, 4000}, 30}},
        Contest{"maze", "4000 × 4000, open", {{4000, 4000}}},
        Contest{"maze", "4000 × 4000, perfect", {.size = {4000, 4000}, .perfect_maze = true}},
        Contest{"fights", "2000 × 2000", {{2000, 2000}, 20, 40}}}) {
    const std::string input =
        harness.input(fmt::format("explicit {} {}", contest.problem, contest.label),
                      make_input(harness, contest.problem, contest.recipe));
    const auto timings =
        harness.race({{harness.baseline("lemon"), contest.problem},
                      harness.program({"solve", contest.problem, "--graph", "explicit"})},
                     input);
    for (const std::string& ours : outputs_of(timings[1])) {
      require(std::stol(output_of(timings[0])) ==
                  std::stol(ours.substr(ours.find_first_of("0123456789"))),
              "the costs agree");
    }
    harness.print_row({contest.problem, contest.label, milliseconds(timings[0]),
                       milliseconds(timings[1]), ratio(timings[0].seconds / timings[1].seconds, 2)},
                      {timings[1]});
  }
}

}  // namespace bench
