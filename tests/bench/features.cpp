#include <fmt/format.h>
#include <gmpxx.h>

#include "harness.hpp"
#include "inputs.hpp"

namespace bench {

void verifying(Harness& harness) {
  print_heading("verify, in cases a second", {"Problem", "Shell loop", "verify", "Ratio (target)"});
  for (const auto& [problem, target] : {std::pair<std::string, double>("maze", 8),
                                        {"fights", 100},
                                        {"segments", 100},
                                        {"knight", 100}}) {
    // The usual stress test: a generator, a reference, the solver and diff, on small boards. The
    // reference is the solver itself, so that the two print the same route.
    constexpr int rounds = 300;
    const std::string loop = fmt::format(R"sh(cd "$(dirname "$2")"
        for seed in $(seq {}); do
          "$1" gen {} --family small --seed $seed > in
          "$2" < in > right; "$2" < in > mine; diff right mine || exit 1
        done)sh",
                                         rounds, problem);
    const double shell_rate =
        rounds /
        harness.time({"bash", "-c", loop, "bash", GRIDPROOF_PROGRAM, harness.baseline(problem)})
            .seconds;

    const std::string report = output_of(harness.time(
        program({"verify", problem,
                 GRIDPROOF_SOURCE_DIR "/tests/bench/baselines/" + problem + ".cpp", "--json"})));
    const auto field = [&](const std::string& name) {
      return std::stod(report.substr(report.find('"' + name + '"') + name.size() + 3));
    };
    const double rate = field("cases") / field("seconds");
    print_row({problem, fmt::format("{:.0f}", shell_rate), fmt::format("{:.0f}", rate),
               ratio(rate / shell_rate, target)});
  }
}

void pictures(Harness& harness) {
  print_heading("Pictures and exports", {"Job", "ms", "Against", "ms", "Ratio (target)"});
  const auto maze = [&](int side) {
    return harness.file(fmt::format("maze-{}", side),
                        make_input("maze", {{side, side}, 30}, harness.random()));
  };
  const Timing writing = harness.time(program({"dot", "maze", maze(100)}));
  const Timing rendering =
      harness.time({"dot", "-Tsvg", harness.file("graph.dot", output_of(writing))});
  print_row({"dot, 100 × 100 maze", milliseconds(writing), "dot -Tsvg on it",
             milliseconds(rendering), ratio(rendering.seconds / writing.seconds, 10)});

  for (const char* format : {"graphml", "dimacs"}) {
    const auto timings = harness.race({program({"export", "maze", maze(1000), "--format", format}),
                                       program({"export", "maze", maze(300), "--format", format})});
    print_row({fmt::format("export {}, 1000 × 1000", format), milliseconds(timings[0]), "300 × 300",
               milliseconds(timings[1]),
               fmt::format("{:.1f} times the time for 11.1 times the cells",
                           timings[0].seconds / timings[1].seconds)});
  }
}

void counting(Harness& harness) {
  print_heading("Routes", {"Job", "ms", "Target"});
  const auto maze = [&](const Recipe& recipe) {
    return harness.file("input", make_input("maze", recipe, harness.random()));
  };
  const Words count_simple = program({"count", "maze", "--of", "simple"});
  const std::string square = maze({{14, 14}});
  const Timing open = harness.time(count_simple, square);
  require(output_of(open) == "69450664761521361664274701548907358996488\n",
          "14 × 14 gives the number in OEIS A007764");
  print_row({"count --of simple, open 14 × 14", milliseconds(open),
             fmt::format("1300 ms; takes {:.0f} MB of 150",
                         harness.peak_megabytes(count_simple, square))});
  print_row({"count --of simple, 16 × 16, 10% walls",
             milliseconds(harness.time(count_simple, maze({{16, 16}, 10}))), ""});

  const std::string field = maze({{1000, 1000}});
  const Timing shortest = harness.time(program({"count", "maze"}), field);
  mpz_class binomial;
  mpz_bin_uiui(binomial.get_mpz_t(), 1998, 999);
  require(output_of(shortest) == binomial.get_str() + '\n', "1000 × 1000 gives C(1998, 999)");
  print_row({"count, open 1000 × 1000", milliseconds(shortest), ""});
  for (const char* kind : {"shortest", "simple"}) {
    print_row({fmt::format("routes --of {} --limit 1, open 1000 × 1000", kind),
               milliseconds(
                   harness.time(program({"routes", "maze", "--of", kind, "--limit", "1"}), field)),
               ""});
  }

  const std::string perfect = maze({.size = {4000, 4000}, .perfect_maze = true});
  for (const char* kind : {"shortest", "simple"}) {
    const auto timings = harness.race(
        {program({"unique", "maze", "--of", kind}), program({"solve", "maze"})}, perfect);
    require(output_of(timings[0]).starts_with("unique\n"), "a perfect maze has one route");
    print_row(
        {fmt::format("unique --of {}, perfect 4000 × 4000", kind), milliseconds(timings[0]),
         fmt::format("5 times solve; takes {:.1f}", timings[0].seconds / timings[1].seconds)});
  }
}

void commands(Harness& harness) {
  print_heading("Every command, in ms",
                {"Command", "fights 100 × 100", "316 × 316", "1000 × 1000"});
  Words inputs;
  Words answers;
  for (const int side : {100, 316, 1000}) {
    inputs.push_back(harness.file(fmt::format("fights-{}", side),
                                  make_input("fights", {{side, side}, 20, 40}, harness.random())));
    answers.push_back(
        harness.file(fmt::format("answer-{}", side),
                     output_of(harness.time(program({"solve", "fights", inputs.back()}))) + '\n'));
  }
  // $1 is the program, $2 the input and $3 its answer. Past the judge's limits, validate ends
  // with 1.
  for (const std::string line :
       {"solve fights $2", "solve fights $2 --json", "solve fights < <(cat $2)",
        "solve fights $2 --algorithm dijkstra", "solve fights $2 --algorithm astar",
        "check fights $2 $3", "validate fights $2 || test $? = 1", "count fights $2",
        "routes fights $2 --limit 100", "unique fights $2", "draw fights $2",
        "draw fights $2 --format svg", "draw fights $2 --format html --radius 600",
        "dot fights $2 --around 50,50 --radius 10", "export fights $2"}) {
    Words row{line.substr(0, line.find("||"))};
    for (std::size_t size = 0; size < inputs.size(); ++size) {
      row.push_back(milliseconds(harness.time(
          {"bash", "-c", "$1 " + line, "bash", GRIDPROOF_PROGRAM, inputs[size], answers[size]})));
    }
    print_row(row);
  }
}

}  // namespace bench
