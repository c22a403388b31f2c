#include "cli/shared_options.hpp"

#include <algorithm>

#include "cli/terminal.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/machine.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/output/write_input.hpp"

namespace gridproof::cli {

InputFile::InputFile(const std::string& path, const MemoryBudget& budget)
    : TextReader(File::open(path)) {
  on_note = tell;
  memory = budget;
}

TextReader open_written(const std::string& path, const language::Description& description) {
  if (description.layers.front().wall_spelling.empty()) return TextReader(File::open(path));
  const File file = File::open(path);
  return {file.name(), language::as_read(description, file.read_all(max_cells))};
}

MemoryBudget chosen_memory(const Arguments& arguments) {
  const auto text = arguments.text(memory_option.name);
  if (!text) return {};
  const std::size_t digits = std::min(text->find_first_not_of("0123456789."), text->size());
  std::string unit(trim_left(std::string_view(*text).substr(digits)));
  for (char& c : unit) c = is_lower(c) ? other_case(c) : c;
  const std::size_t scale = std::string_view("KMG").find(unit.empty() ? 'M' : unit.front());
  const auto amount = parse_number<double>(std::string_view(*text).substr(0, digits));
  const bool is_unit = scale != std::string_view::npos &&
                       (unit.size() <= 1 || unit.substr(1) == "B" || unit.substr(1) == "IB");
  if (!amount || !is_unit || *amount <= 0 || *amount > 1e9) {
    arguments.refuse(memory_option.name, "a size such as 512, 512M or 2G");
  }
  return MemoryBudget(
      static_cast<std::uint64_t>(*amount * static_cast<double>(1024U << (10 * scale))));
}

Algorithm chosen_algorithm(const Arguments& arguments) {
  return arguments.choice<Algorithm>(algorithm_option.name,
                                     {{"auto", Algorithm::automatic},
                                      {"bfs", Algorithm::bfs},
                                      {"bidirectional", Algorithm::bidirectional},
                                      {"dijkstra", Algorithm::dijkstra},
                                      {"astar", Algorithm::astar}});
}

unsigned chosen_jobs(const Arguments& arguments) {
  constexpr unsigned most_jobs = 255;

  return static_cast<unsigned>(arguments.integer(jobs_option.name, 1, most_jobs)
                                   .value_or(std::min(usable_cores(), most_jobs)));
}

Shard chosen_shard(const Arguments& arguments) {
  const std::string text = arguments.text(shard_option.name).value_or("1/1");
  const std::size_t slash = text.find('/');
  const auto part = parse_number<std::uint32_t>(std::string_view(text).substr(0, slash));
  const auto count = parse_number<std::uint32_t>(std::string_view(text).substr(slash + 1));
  if (slash == std::string::npos || !part || !count || *part < 1 || *part > *count) {
    arguments.refuse(shard_option.name, "I/N with I from 1 to N");
  }
  return {*part - 1U, *count};
}

}  // namespace gridproof::cli
