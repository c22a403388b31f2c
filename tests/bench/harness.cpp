#include "harness.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridproof/core/file.hpp"
#include "gridproof/core/stopwatch.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;

double run(Words command, const std::string& input, const std::string& output) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  // Cutting short a long output of the last run takes time too.
  fs::remove(output);
  posix_spawn_file_actions_t files{};
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                   S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

  const gridproof::Stopwatch stopwatch;
  pid_t child = 0;
  int status = -1;
  if (posix_spawnp(&child, arguments[0], &files, nullptr, arguments.data(), environ) == 0) {
    waitpid(child, &status, 0);
  }
  const double seconds = stopwatch.seconds();
  posix_spawn_file_actions_destroy(&files);
  require(status == 0, fmt::format("{} succeeds", fmt::join(command, " ")));
  return seconds;
}

}  // namespace

Harness::Harness(std::uint64_t seed)
    : random_({seed}),
      folder_(fs::temp_directory_path() / fmt::format("gridproof-bench-{}", getpid())) {
  fs::create_directory(folder_);
}

Harness::~Harness() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Harness::file(const std::string& name, const std::string& text) const {
  std::ofstream(folder_ / name) << text;
  return folder_ / name;
}

std::string Harness::baseline(const std::string& name) const {
  const fs::path built = folder_ / ("baseline-" + name);
  if (!fs::exists(built)) {
    run({"g++", "-O2", "-o", built, GRIDPROOF_SOURCE_DIR "/tests/bench/baselines/" + name + ".cpp"},
        "/dev/null", folder_ / "log");
  }
  return built;
}

std::vector<Timing> Harness::race(const std::vector<Words>& commands,
                                  const std::string& input_file) const {
  std::vector<Timing> timings;
  for (std::size_t index = 0; index < commands.size(); ++index) {
    timings.push_back({0, folder_ / fmt::format("output-{}", index)});
  }
  // Five rounds at least and a second in all, but no command gets more than four seconds.
  std::vector<std::vector<double>> samples(commands.size());
  const gridproof::Stopwatch stopwatch;
  for (int round = 0; round < 5 || (round < 500 && stopwatch.seconds() < 1); ++round) {
    for (std::size_t index = 0; index < commands.size(); ++index) {
      if (round > 0 && samples[index].front() * round > 4) continue;
      samples[index].push_back(run(commands[index], input_file, timings[index].output_file));
    }
  }
  for (std::size_t index = 0; index < commands.size(); ++index) {
    std::ranges::sort(samples[index]);
    timings[index].seconds = samples[index][samples[index].size() / 2];
  }
  return timings;
}

double Harness::peak_megabytes(Words command, const std::string& input_file) const {
  // A child's peak starts from its parent's, so a small parent must do the measuring.
  command.insert(command.begin(), {"time", "-f", "%M", "-o", folder_ / "peak"});
  run(command, input_file, folder_ / "log");
  double kilobytes = 0;
  std::ifstream(folder_ / "peak") >> kilobytes;
  return kilobytes * 1024 / 1e6;
}

Words program(Words arguments) {
  arguments.insert(arguments.begin(), GRIDPROOF_PROGRAM);
  return arguments;
}

std::string output_of(const Timing& timing) {
  return gridproof::File::open(timing.output_file).read_all(std::size_t{1} << 30U);
}

void require(bool condition, const std::string& what) {
  if (!condition) throw std::runtime_error("it is not so that " + what);
}

void print_heading(const std::string& title, const Words& columns) {
  fmt::print("\n### {}\n\n", title);
  print_row(columns);
  print_row(Words(columns.size(), "---"));
}

void print_row(const Words& cells) {
  fmt::print("| {} |\n", fmt::join(cells, " | "));
  std::fflush(stdout);
}

std::string milliseconds(const Timing& timing) {
  return fmt::format("{:.{}f}", timing.seconds * 1000, timing.seconds < 0.01 ? 2 : 0);
}

std::string ratio(double value, double target) {
  return fmt::format("{:.{}f} ({}{:.3g})", value,
                     value < 2     ? 2
                     : value < 100 ? 1
                                   : 0,
                     value < target ? "MISSES " : "", target);
}

}  // namespace bench
