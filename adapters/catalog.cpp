#include "catalog.hpp"

#include <algorithm>

#include <boost/algorithm/string/case_conv.hpp>

#include "embedded/catalog.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// Of "JUDGE/NAME.problem".
std::string_view name_in(std::string_view path) {
  path.remove_prefix(path.find('/') + 1);
  return path.substr(0, path.rfind('.'));
}

language::Description read_entry(std::string_view path, std::string_view text) {
  return language::read_description(std::string(name_in(path)), std::string(text));
}

}  // namespace

std::vector<std::string_view> catalog_names() {
  std::vector<std::string_view> names;
  for (const auto& [path, text] : embedded::catalog) names.push_back(name_in(path));
  return names;
}

std::optional<Problem> find_problem(std::string_view name) {
  const std::string wanted = boost::to_lower_copy(std::string(name), std::locale::classic());
  for (const auto& [path, text] : embedded::catalog) {
    if (name_in(path) == wanted) return Problem::described(wanted, read_entry(path, text));
  }
  const std::string quoted = formatted("\"{}\"", wanted);
  for (const auto& [path, text] : embedded::catalog) {
    // Reading each description would take longer than most commands do.
    if (text.find(quoted) == std::string_view::npos) continue;
    language::Description description = read_entry(path, text);
    const auto alias = std::ranges::find(description.aliases, wanted, &language::OtherName::name);
    if (alias == description.aliases.end()) continue;
    const Compare compare = alias->compare.value_or(description.judge.compare);
    description.judge = alias->limits.value_or(description.judge);
    description.judge.compare = compare;
    return Problem::described(std::string(name_in(path)), std::move(description));
  }
  return std::nullopt;
}

language::Description read_description_file(const std::string& path) {
  const File file = File::open(path);
  return language::read_description(file.name(), file.read_all(language::Source::largest));
}

}  // namespace gridproof
