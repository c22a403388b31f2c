#include "cli/chosen_problem.hpp"

#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "catalog.hpp"
#include "grid/grid.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::cli {
namespace {

Problem named_problem(const std::string& name) {
  if (is_description_path(name)) return Problem::described(name, read_description_file(name));
  if (auto problem = find_problem(name)) return std::move(*problem);
  std::vector<std::string> known{std::string(grid::name)};
  for (const std::string_view each : catalog_names()) {
    known.emplace_back(each);
    const auto description = find_problem(each)->describe();
    for (const language::OtherName& alias : description->aliases) known.push_back(alias.name);
  }
  const std::vector<std::string_view> names(known.begin(), known.end());
  throw Refusal(formatted("unknown problem {}.{} See 'gridproof list'.", excerpt(name),
                          suggestion(name, names)));
}

}  // namespace

bool is_description_path(const std::string& word) {
  std::error_code error;
  return word.ends_with(".problem") ||
         (word.find('/') != std::string::npos && std::filesystem::exists(word, error));
}

Problem chosen_problem(const Arguments& arguments) {
  const std::string& name = arguments.operands().front();
  if (name == grid::name) return grid::problem(arguments.values());
  Problem problem = named_problem(name);
  for (const Option& option : grid::grid_options()) {
    if (!arguments.has(option.name)) continue;
    throw Refusal(formatted("--{} is an option of {}; the rules of {} are fixed", option.name,
                            grid::name, printable(problem.name)));
  }
  return problem;
}

void require_output(const language::Description& description) {
  if (!description.output.empty()) return;
  throw Refusal(description.source->name() +
                " has no output, so it gives no answers; add 'print' or 'return'");
}

std::size_t chosen_search(const Arguments& arguments, const language::Description& description) {
  const std::string wanted = arguments.text(search_option.name).value_or("");
  std::string reason = wanted.empty() ? "no route starts under the main rules"
                                      : "no search is called " + excerpt(wanted) + " in the rules";
  std::vector<std::string_view> names;
  for (const language::Search& search : description.searches) {
    const bool has_routes = !search.starts.empty() && search.parameters.empty();
    if (search.name != wanted) {
      if (has_routes && !search.name.empty()) names.push_back(search.name);
    } else if (has_routes) {
      return static_cast<std::size_t>(&search - description.searches.data());
    } else if (!wanted.empty()) {
      reason =
          formatted("this command needs a search that has a 'start' and no parameters, unlike {}",
                    excerpt(wanted));
    }
  }
  throw Refusal(
      formatted("{} of {}{}", reason, description.source->name(),
                names.empty() ? "" : formatted("; --search may be {}", fmt::join(names, " or "))));
}

}  // namespace gridproof::cli
