#include <cmath>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "harness.hpp"

namespace bench {

void scenarios(Harness& harness, const std::filesystem::path& folder) {
  harness.print_heading(
      "scen", {"Map", "Baseline, ms", "gridproof, ms", "Ratio (target)", "--jobs 1, ms", "Ratio"},
      {"Beside", "--jobs 1 beside"});
  std::set<std::filesystem::path> maps;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".map" &&
        std::filesystem::exists(entry.path().string() + ".scen")) {
      maps.insert(entry.path());
    }
  }
  double log_sum = 0;
  double single_log_sum = 0;
  for (const std::filesystem::path& map : maps) {
    const std::string scenario = map.string() + ".scen";
    const auto timings = harness.race({{harness.baseline("octile"), map, scenario},
                                       harness.program({"scen", scenario}),
                                       harness.program({"scen", scenario, "--jobs", "1"})});
    for (const std::string& output : outputs_of(timings[1])) {
      std::istringstream theirs(output_of(timings[0]));
      std::istringstream ours(output);
      std::string word;
      for (double length = 0, own = 0; theirs >> length;) {
        require(ours >> word >> own >> word >> word && std::abs(own - length) < 1e-5,
                "the lengths agree on " + scenario);
      }
    }
    const double gain = timings[0].seconds / timings[1].seconds;
    const double single_gain = timings[0].seconds / timings[2].seconds;
    log_sum += std::log(gain);
    single_log_sum += std::log(single_gain);
    harness.print_row(
        {map.stem(), milliseconds(timings[0]), milliseconds(timings[1]), ratio(gain, 10),
         milliseconds(timings[2]), fmt::format("{:.1f}", single_gain)},
        {timings[1], timings[2]});
  }
  const auto count = static_cast<double>(maps.size());
  harness.print_row({"Geometric mean", "", "", ratio(std::exp(log_sum / count), 100), "",
                     fmt::format("{:.1f}", std::exp(single_log_sum / count))},
                    {Timing{}, Timing{}});
}

}  // namespace bench
