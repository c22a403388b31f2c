#include "harness.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <csignal>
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

std::string failure_of(int status, unsigned limit) {
  if (status == 0) return "";
  if (status == -1) return "cannot be started";
  if (WIFEXITED(status)) return fmt::format("exits with {}", WEXITSTATUS(status));
  return WTERMSIG(status) == SIGXCPU ? fmt::format("over {} s", limit)
                                     : fmt::format("ends on signal {}", WTERMSIG(status));
}

Measure try_run(Words command, const std::string& input, const std::string& output,
                unsigned limit) {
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
    if (limit > 0) {
      const rlimit no_core{0, 0};
      const rlimit processor{limit, limit + 1};
      prlimit(child, RLIMIT_CORE, &no_core, nullptr);
      prlimit(child, RLIMIT_CPU, &processor, nullptr);
    }
    waitpid(child, &status, 0);
  }
  const double seconds = stopwatch.seconds();
  posix_spawn_file_actions_destroy(&files);
  return {seconds, output, failure_of(status, limit)};
}

void require_success(const Words& command, const Measure& measure) {
  require(measure.failure.empty(),
          fmt::format("{} succeeds: {}", fmt::join(command, " "), measure.failure));
}

/// Five rounds at least and a second in all, but no command gets more than four seconds.
std::vector<Measure> medians(const std::vector<Words>& commands, const std::string& input,
                             const fs::path& folder, unsigned limit) {
  std::vector<Measure> measures(commands.size());
  std::vector<std::vector<double>> samples(commands.size());
  const gridproof::Stopwatch stopwatch;
  for (int round = 0; round < 5 || (round < 500 && stopwatch.seconds() < 1); ++round) {
    for (std::size_t index = 0; index < commands.size(); ++index) {
      if (!measures[index].failure.empty()) continue;
      if (round > 0 && samples[index].front() * round > 4) continue;
      measures[index] =
          try_run(commands[index], input, folder / fmt::format("output-{}", index), limit);
      samples[index].push_back(measures[index].seconds);
    }
  }
  for (std::size_t index = 0; index < commands.size(); ++index) {
    std::ranges::sort(samples[index]);
    measures[index].seconds = samples[index][samples[index].size() / 2];
  }
  return measures;
}

/// "solve maze 40 × 40, 30% walls" gives solve-maze-40x40-30-walls.
std::string file_name(std::string row) {
  constexpr std::string_view times = " × ";
  for (auto at = row.find(times); at != std::string::npos; at = row.find(times)) {
    row.replace(at, times.size(), 1, 'x');
  }
  std::string name;
  for (const char symbol : row) {
    if (std::isalnum(static_cast<unsigned char>(symbol)) != 0 || symbol == '_') {
      name += symbol;
    } else if (!name.ends_with('-')) {
      name += '-';
    }
  }
  return name;
}

std::string write_file(const fs::path& path, const std::string& text) {
  require(static_cast<bool>(std::ofstream(path) << text << std::flush),
          path.string() + " can be written");
  return path;
}

std::string comparison(const Timing& timing) {
  if (!timing.beside) return "";
  if (!timing.beside->failure.empty() || !timing.failure.empty()) {
    return milliseconds(*timing.beside);
  }
  return fmt::format("{} ({:.2f})", milliseconds(*timing.beside),
                     timing.seconds / timing.beside->seconds);
}

}  // namespace

Harness::Harness(Settings settings)
    : settings_(std::move(settings)),
      random_({settings_.seed}),
      folder_(fs::temp_directory_path() / fmt::format("gridproof-bench-{}", getpid())) {
  if (!settings_.keep.empty()) fs::create_directories(settings_.keep);
  fs::create_directory(folder_);
}

Harness::~Harness() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

Words Harness::program(Words arguments) const {
  arguments.insert(arguments.begin(), settings_.program);
  return arguments;
}

std::string Harness::file(const std::string& name, const std::string& text) const {
  return write_file(folder_ / name, text);
}

std::string Harness::input(const std::string& row, const std::string& text) const {
  const std::string name = file_name(row) + ".in";
  // The copy in the scratch folder is the one timed, so that the kept one's disk plays no part.
  if (!settings_.keep.empty()) write_file(settings_.keep / name, text);
  return file(name, text);
}

std::string Harness::baseline(const std::string& name) const {
  const fs::path built = folder_ / ("baseline-" + name);
  if (!fs::exists(built)) {
    ask({"g++", "-O2", "-o", built,
         GRIDPROOF_SOURCE_DIR "/tests/bench/baselines/" + name + ".cpp"});
  }
  return built;
}

std::vector<Timing> Harness::race(const std::vector<Words>& commands,
                                  const std::string& input_file) const {
  std::vector<Timing> timings = try_race(commands, input_file, 0);
  for (std::size_t index = 0; index < commands.size(); ++index) {
    require_success(commands[index], timings[index]);
  }
  return timings;
}

std::vector<Timing> Harness::try_race(const std::vector<Words>& commands,
                                      const std::string& input_file, unsigned limit) const {
  const auto has_twin = [&](const Words& command) {
    return !settings_.beside.empty() && std::ranges::count(command, settings_.program) > 0;
  };
  std::vector<Words> all;
  for (const Words& command : commands) {
    all.push_back(command);
    if (!has_twin(command)) continue;
    std::ranges::replace(all.emplace_back(command), settings_.program, settings_.beside);
  }
  const std::vector<Measure> measures = medians(all, input_file, folder_, limit);
  std::vector<Timing> timings;
  auto next = measures.begin();
  for (const Words& command : commands) {
    timings.push_back({*next++});
    if (has_twin(command)) timings.back().beside = *next++;
  }
  return timings;
}

std::string Harness::ask(const Words& command, const std::string& input_file) const {
  const Measure measure = try_run(command, input_file, folder_ / "reply", 0);
  require_success(command, measure);
  return output_of(measure);
}

void Harness::judge(const Words& problem, const std::string& input_file,
                    const std::vector<Timing>& timings) const {
  const auto check = [&](const Measure& measure) {
    if (!measure.failure.empty()) return;
    Words command = program({"check", problem.front(), input_file, measure.output_file});
    command.insert(command.end(), problem.begin() + 1, problem.end());
    const Measure verdict = try_run(command, "/dev/null", folder_ / "reply", 0);
    require(verdict.failure.empty(), fmt::format("{} accepts: {}\n{}", fmt::join(command, " "),
                                                 verdict.failure, output_of(verdict)));
  };
  for (const Timing& timing : timings) {
    check(timing);
    if (timing.beside) check(*timing.beside);
  }
}

double Harness::peak_megabytes(Words command, const std::string& input_file) const {
  // A child's peak starts from its parent's, so a small parent must do the measuring.
  command.insert(command.begin(), {"time", "-f", "%M", "-o", folder_ / "peak"});
  ask(command, input_file);
  double kilobytes = 0;
  std::ifstream(folder_ / "peak") >> kilobytes;
  return kilobytes * 1024 / 1e6;
}

void Harness::print_heading(const std::string& title, Words columns, const Words& compared) const {
  if (!settings_.beside.empty()) {
    for (const std::string& name : compared) columns.push_back(name + ", ms (ours over it)");
  }
  print_table_heading(title, columns);
}

void Harness::print_row(Words cells, const std::vector<Timing>& compared) const {
  if (!settings_.beside.empty()) {
    for (const Timing& timing : compared) cells.push_back(comparison(timing));
  }
  print_cells(cells);
}

std::string text_of(const std::string& path) {
  return gridproof::File::open(path).read_all(std::size_t{1} << 30U);
}

std::string output_of(const Measure& measure) { return text_of(measure.output_file); }

Words outputs_of(const Timing& timing) {
  Words outputs{output_of(timing)};
  if (timing.beside && timing.beside->failure.empty()) outputs.push_back(output_of(*timing.beside));
  return outputs;
}

void require(bool condition, const std::string& what) {
  if (!condition) throw std::runtime_error("it is not so that " + what);
}

void print_table_heading(const std::string& title, const Words& columns) {
  fmt::print("\n### {}\n\n", title);
  print_cells(columns);
  print_cells(Words(columns.size(), "---"));
}

void print_cells(const Words& cells) {
  fmt::print("| {} |\n", fmt::join(cells, " | "));
  std::fflush(stdout);
}

std::string milliseconds(const Measure& measure) {
  if (!measure.failure.empty()) return measure.failure;
  return fmt::format("{:.{}f}", measure.seconds * 1000, measure.seconds < 0.01 ? 2 : 0);
}

std::string ratio(double value, double target) {
  const int decimals = value < 0.1 ? 3 : value < 2 ? 2 : value < 100 ? 1 : 0;
  return fmt::format("{:.{}f} ({}{:.3g})", value, decimals, value < target ? "MISSES " : "",
                     target);
}

}  // namespace bench
