#include "cli/described.hpp"

#include <filesystem>

#include "catalog.hpp"
#include "cli/shared_options.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::cli {

bool is_description_path(const std::string& word) {
  std::error_code error;
  return find_problem(word) == nullptr &&
         (word.ends_with(".problem") ||
          (word.find('/') != std::string::npos && std::filesystem::exists(word, error)));
}

language::Description read_description_file(const std::string& path) {
  const File file = File::open(path);
  return language::read_description(file.name(), file.read_all(language::Source::largest));
}

std::optional<language::Description> chosen_description(const Arguments& arguments,
                                                        bool needs_output) {
  const std::string& path = arguments.operands().front();
  if (!is_description_path(path)) return std::nullopt;
  refuse_rule_options(arguments, printable(path));
  language::Description description = read_description_file(path);
  if (needs_output && description.output.empty()) {
    throw Refusal(printable(path) +
                  " has no output, so it gives no answers; add 'print' or 'return'");
  }
  return description;
}

}  // namespace gridproof::cli
