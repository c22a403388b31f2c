#include "gridproof/run/command.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>

namespace gridproof {
namespace {

namespace fs = std::filesystem;

/// Solvers often read or write such a file in place of a standard stream, if they find one.
bool is_data(const fs::path& file) {
  constexpr std::array<std::string_view, 6> endings{".txt", ".in", ".out", ".ans", ".log", ".dat"};
  return std::ranges::find(endings, file.extension().string()) != endings.end();
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    if (!is_data(entry->path())) names.push_back(entry->path().filename());
  }
  return names;
}

void link_named(const fs::path& path, CommandLine& command) {
  if (path.empty() || path.is_absolute()) return;
  fs::path above = ".";
  auto part = path.begin();
  for (; part != path.end() && (*part == "." || *part == ".." || part->empty()); ++part) {
    above /= *part;
  }
  const auto link = [&](const fs::path& name) {
    std::error_code error;
    const fs::path target = fs::canonical(above / name, error);
    if (!error) command.links[(above / name).lexically_normal()] = target;
  };
  const std::vector<fs::path> entries = entries_of(above);
  if (part == path.end()) {
    std::ranges::for_each(entries, link);
    return;
  }
  link(*part);
  if (std::next(part) != path.end()) return;
  // A class or a module is named without its file's ending, and may need the others of its kind.
  const std::string first_name = part->string().substr(0, part->string().find('.'));
  for (const fs::path& entry : entries) {
    if (entry == first_name) link(entry);
    if (entry.stem() != part->stem() || !entry.has_extension()) continue;
    for (const fs::path& other : entries) {
      if (other.extension() == entry.extension()) link(other);
    }
  }
}

}  // namespace

CommandLine typed_command(Words words) {
  CommandLine command{std::move(words)};
  for (const std::string& word : command.words) {
    // As in `--board=a.map`, `-cp lib:.` or `sh -c 'python3 a.py'`.
    Words parts;
    boost::split(parts, word, boost::is_any_of(" \t\n=:,;&|<>()'\""));
    if (parts.size() > 1) parts.push_back(word);
    for (const std::string& part : parts) link_named(part, command);
  }
  return command;
}

}  // namespace gridproof
