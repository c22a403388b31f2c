#include <fmt/format.h>
#include <gmpxx.h>

#include "harness.hpp"
#include "inputs.hpp"

namespace bench {

namespace {

/// From the report of `verify --json`.
double cases_a_second(const Measure& measure) {
  const std::string report = output_of(measure);
  const auto field = [&](const std::string& name) {
    const std::size_t place = report.find('"' + name + "\":");
    require(place != std::string::npos, "verify reports its " + name);
    return std::stod(report.substr(place + name.size() + 3));
  };
  return field("cases") / field("seconds");
}

void require_start(const Timing& timing, const std::string& start, const std::string& what) {
  for (const std::string& output : outputs_of(timing)) require(output.starts_with(start), what);
}

}  // namespace

void verifying(Harness& harness) {
  Words titles{"Problem", "Shell loop", "verify", "Ratio (target)"};
  if (!harness.settings().beside.empty()) {
    titles.insert(titles.end(),
                  {"Shell loop beside (our time over its)", "verify beside (our time over its)"});
  }
  print_table_heading("verify, in cases a second", titles);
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
    const Timing shell = harness.time(
        {"bash", "-c", loop, "bash", harness.settings().program, harness.baseline(problem)});
    const double shell_rate = rounds / shell.seconds;

    const Timing verify = harness.time(harness.program(
        {"verify", problem, GRIDPROOF_SOURCE_DIR "/tests/bench/baselines/" + problem + ".cpp",
         "--json"}));
    const double rate = cases_a_second(verify);
    Words row{problem, fmt::format("{:.0f}", shell_rate), fmt::format("{:.0f}", rate),
              ratio(rate / shell_rate, target)};
    if (shell.beside && verify.beside) {
      const auto against = [](double own, double other) {
        return fmt::format("{:.0f} ({:.2f})", other, other / own);
      };
      row.push_back(shell.beside->failure.empty()
                        ? against(shell_rate, rounds / shell.beside->seconds)
                        : shell.beside->failure);
      row.push_back(verify.beside->failure.empty() ? against(rate, cases_a_second(*verify.beside))
                                                   : verify.beside->failure);
    }
    print_cells(row);
  }
}

void pictures(Harness& harness) {
  harness.print_heading("Pictures and exports", {"Job", "ms", "Against", "ms", "Ratio (target)"});
  const auto maze = [&](const std::string& job, int side) {
    return harness.input(fmt::format("pictures {0} {1} × {1}", job, side),
                         make_input(harness, "maze", {{side, side}, 30}));
  };
  const Timing writing = harness.time(harness.program({"dot", "maze", maze("dot", 100)}));
  const Timing rendering =
      harness.time({"dot", "-Tsvg", harness.file("graph.dot", output_of(writing))});
  harness.print_row({"dot, 100 × 100 maze", milliseconds(writing), "dot -Tsvg on it",
                     milliseconds(rendering), ratio(rendering.seconds / writing.seconds, 10)},
                    {writing});

  for (const char* format : {"graphml", "dimacs"}) {
    const auto timings =
        harness.race({harness.program({"export", "maze", maze(format, 1000), "--format", format}),
                      harness.program({"export", "maze", maze(format, 300), "--format", format})});
    harness.print_row({fmt::format("export {}, 1000 × 1000", format), milliseconds(timings[0]),
                       "300 × 300", milliseconds(timings[1]),
                       fmt::format("{:.1f} times the time for 11.1 times the cells",
                                   timings[0].seconds / timings[1].seconds)},
                      {timings[0]});
  }
}

void counting(Harness& harness) {
  harness.print_heading("Routes", {"Job", "ms", "Target"});
  const auto maze = [&](const std::string& label, const Recipe& recipe) {
    return harness.input("routes " + label, make_input(harness, "maze", recipe));
  };
  const Words count_simple = harness.program({"count", "maze", "--of", "simple"});
  const std::string square = maze("open 14 × 14", {{14, 14}});
  const Timing open = harness.time(count_simple, square);
  require_start(open, "69450664761521361664274701548907358996488\n",
                "14 × 14 gives the number in OEIS A007764");
  harness.print_row({"count --of simple, open 14 × 14", milliseconds(open),
                     fmt::format("1300 ms; takes {:.0f} MB of 150",
                                 harness.peak_megabytes(count_simple, square))},
                    {open});
  const Timing walled = harness.time(count_simple, maze("16 × 16, 10% walls", {{16, 16}, 10}));
  harness.print_row({"count --of simple, 16 × 16, 10% walls", milliseconds(walled), ""}, {walled});

  const std::string field = maze("open 1000 × 1000", {{1000, 1000}});
  const Timing shortest = harness.time(harness.program({"count", "maze"}), field);
  mpz_class binomial;
  mpz_bin_uiui(binomial.get_mpz_t(), 1998, 999);
  require_start(shortest, binomial.get_str() + '\n', "1000 × 1000 gives C(1998, 999)");
  harness.print_row({"count, open 1000 × 1000", milliseconds(shortest), ""}, {shortest});
  for (const char* kind : {"shortest", "simple"}) {
    const Timing first =
        harness.time(harness.program({"routes", "maze", "--of", kind, "--limit", "1"}), field);
    harness.print_row(
        {fmt::format("routes --of {} --limit 1, open 1000 × 1000", kind), milliseconds(first), ""},
        {first});
  }

  const std::string perfect =
      maze("perfect 4000 × 4000", {.size = {4000, 4000}, .perfect_maze = true});
  for (const char* kind : {"shortest", "simple"}) {
    const auto timings = harness.race(
        {harness.program({"unique", "maze", "--of", kind}), harness.program({"solve", "maze"})},
        perfect);
    require_start(timings[0], "unique\n", "a perfect maze has one route");
    harness.print_row(
        {fmt::format("unique --of {}, perfect 4000 × 4000", kind), milliseconds(timings[0]),
         fmt::format("5 times solve; takes {:.1f}", timings[0].seconds / timings[1].seconds)},
        {timings[0]});
  }
}

void commands(Harness& harness) {
  harness.print_heading("Every command, in ms",
                        {"Command", "fights 100 × 100", "316 × 316", "1000 × 1000"},
                        {"100 beside", "316 beside", "1000 beside"});
  Words inputs;
  Words answers;
  for (const int side : {100, 316, 1000}) {
    inputs.push_back(harness.input(fmt::format("commands fights {0} × {0}", side),
                                   make_input(harness, "fights", {{side, side}, 20, 40})));
    answers.push_back(
        harness.file(fmt::format("answer-{}", side),
                     harness.ask(harness.program({"solve", "fights", inputs.back()})) + '\n'));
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
    std::vector<Timing> timings;
    for (std::size_t size = 0; size < inputs.size(); ++size) {
      timings.push_back(harness.time({"bash", "-c", "\"$1\" " + line, "bash",
                                      harness.settings().program, inputs[size], answers[size]}));
      row.push_back(milliseconds(timings.back()));
    }
    harness.print_row(row, timings);
  }
}

}  // namespace bench
