#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "gridproof/generate/random.hpp"

namespace bench {

using Words = std::vector<std::string>;

/// A whole process, with a file on its standard input and another for its output.
struct Timing {
  double seconds = 0;
  std::string output_file;
};

class Harness {
 public:
  explicit Harness(std::uint64_t seed);
  Harness(const Harness&) = delete;
  Harness& operator=(const Harness&) = delete;
  ~Harness();

  [[nodiscard]] gridproof::Random& random() { return random_; }
  /// Writes a file in the scratch folder, and gives its path.
  std::string file(const std::string& name, const std::string& text) const;
  /// The path of a baseline, built with -O2.
  [[nodiscard]] std::string baseline(const std::string& name) const;

  /// Runs the commands in turn, again and again, and gives each its median.
  std::vector<Timing> race(const std::vector<Words>& commands,
                           const std::string& input_file = "/dev/null") const;
  Timing time(const Words& command, const std::string& input_file = "/dev/null") const {
    return race({command}, input_file).front();
  }

  double peak_megabytes(Words command, const std::string& input_file) const;

 private:
  gridproof::Random random_;
  std::filesystem::path folder_;
};

/// `gridproof` with these arguments.
Words program(Words arguments);
std::string output_of(const Timing& timing);
/// Stops the benchmark, as a time for a wrong answer means nothing.
void require(bool condition, const std::string& what);

void print_heading(const std::string& title, const Words& columns);
void print_row(const Words& cells);
std::string milliseconds(const Timing& timing);
/// A ratio, and the target that it must reach.
std::string ratio(double value, double target);

// The groups of measurements.
void solving(Harness& harness);
void explicit_graphs(Harness& harness);
void judges(Harness& harness);
void verifying(Harness& harness);
void pictures(Harness& harness);
void counting(Harness& harness);
void commands(Harness& harness);
void scenarios(Harness& harness, const std::filesystem::path& folder);

}  // namespace bench
