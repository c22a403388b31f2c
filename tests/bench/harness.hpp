#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/generate/random.hpp"

namespace bench {

using Words = std::vector<std::string>;

struct Settings {
  std::uint64_t seed = 0;
  std::string program;
  /// Another build of gridproof, or empty.
  std::string beside;
  /// The folder in which to leave the inputs, or empty.
  std::filesystem::path keep;
};

/// A whole process, with a file on its standard input and another for its output.
struct Measure {
  double seconds = 0;
  std::string output_file;
  /// How it ended, if not well.
  std::string failure = {};
};

struct Timing : Measure {
  /// The same command with the other build, if there is one and the command names the program.
  std::optional<Measure> beside = {};
};

class Harness {
 public:
  explicit Harness(Settings settings);
  Harness(const Harness&) = delete;
  Harness& operator=(const Harness&) = delete;
  ~Harness();

  [[nodiscard]] gridproof::Random& random() { return random_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// `gridproof` with these arguments.
  [[nodiscard]] Words program(Words arguments) const;
  /// Writes a file in the scratch folder, and gives its path.
  std::string file(const std::string& name, const std::string& text) const;
  /// The same for the input of a row, which may be kept.
  std::string input(const std::string& row, const std::string& text) const;
  /// The path of a baseline, built with -O2.
  [[nodiscard]] std::string baseline(const std::string& name) const;

  /// Runs the commands in turn, again and again, and gives each its median. Only the other build
  /// may fail.
  std::vector<Timing> race(const std::vector<Words>& commands,
                           const std::string& input_file = "/dev/null") const;
  /// The same, but any command may fail, as it does after `limit` seconds of processor time, unless
  /// that is 0.
  std::vector<Timing> try_race(const std::vector<Words>& commands, const std::string& input_file,
                               unsigned limit) const;
  Timing time(const Words& command, const std::string& input_file = "/dev/null") const {
    return race({command}, input_file).front();
  }
  /// The output of one run.
  std::string ask(const Words& command, const std::string& input_file = "/dev/null") const;
  /// Has `check` judge the outputs of those that did not fail. `problem` includes its options.
  void judge(const Words& problem, const std::string& input_file,
             const std::vector<Timing>& timings) const;

  double peak_megabytes(Words command, const std::string& input_file) const;

  /// With another build, there is a further column for each of `compared`.
  void print_heading(const std::string& title, Words columns,
                     const Words& compared = {"Beside"}) const;
  /// With another build, it adds that build's time for each of `compared`, and ours over it.
  void print_row(Words cells, const std::vector<Timing>& compared) const;

 private:
  Settings settings_;
  gridproof::Random random_;
  std::filesystem::path folder_;
};

std::string text_of(const std::string& path);
std::string output_of(const Measure& measure);
/// Ours, and the other build's if it ran to its end.
Words outputs_of(const Timing& timing);
/// Stops the benchmark, as a time for a wrong answer means nothing.
void require(bool condition, const std::string& what);

void print_table_heading(const std::string& title, const Words& columns);
void print_cells(const Words& cells);
std::string milliseconds(const Measure& measure);
/// A ratio, and the target that it must reach.
std::string ratio(double value, double target);

// The groups of measurements.
void solving(Harness& harness);
void explicit_graphs(Harness& harness);
void judges(Harness& harness);
void described(Harness& harness);
void verifying(Harness& harness);
void pictures(Harness& harness);
void counting(Harness& harness);
void commands(Harness& harness);
void scenarios(Harness& harness, const std::filesystem::path& folder);

}  // namespace bench
