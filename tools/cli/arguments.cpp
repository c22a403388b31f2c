#include "cli/arguments.hpp"

#include <algorithm>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::cli {
namespace {

namespace po = boost::program_options;

/// testlib spells this one long option with a single dash.
std::pair<std::string, std::string> parse_appes(const std::string& word) {
  return {word == "-appes" || word == "-APPES" ? "appes" : "", ""};
}

po::parsed_options parse(const std::vector<std::string>& words, std::span<const Option> options) {
  po::options_description description;
  std::vector<std::string_view> names;
  for (const Option& option : options) {
    // Only -h and -o have one letter.
    const std::string name = option.name == "help" ? "help,h"
                             : option.name == "o"  ? ",o"
                                                   : std::string(option.name);
    description.add_options()(name.c_str(), new po::untyped_value(option.value_name.empty()));
    names.push_back(option.name);
  }
  try {
    constexpr int style =
        po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    return po::command_line_parser(words)
        .options(description)
        .style(style)
        .extra_parser(parse_appes)
        .run();
  } catch (const po::unknown_option& error) {
    const std::string typed = error.get_option_name();
    const std::string_view bare =
        std::string_view(typed).substr(std::min(typed.find_first_not_of('-'), typed.size()));
    throw Refusal(formatted("unknown option {}.{}", excerpt(typed),
                            suggestion(bare.substr(0, bare.find('=')), names, "--")));
  } catch (const po::error& error) {
    throw Refusal(printable(error.what()));
  }
}

std::string spelled(std::string_view option) {
  return (option.size() == 1 ? "-" : "--") + std::string(option);
}

}  // namespace

Arguments::Arguments(std::span<const std::string> words, std::span<const Option> options) {
  const auto dashes = std::ranges::find(words, "--");
  for (const po::option& given : parse({words.begin(), dashes}, options).options) {
    const std::string value = given.value.empty() ? "" : given.value.front();
    if (given.position_key >= 0) {
      operands_.push_back(value);
    } else {
      values_[given.string_key == "-o" ? "o" : given.string_key].push_back(value);
      if (given.value.empty()) switches_.insert(given.string_key);
    }
  }
  if (dashes == words.end()) return;
  separator_ = operands_.size();
  operands_.insert(operands_.end(), dashes + 1, words.end());
}

void Arguments::require_operands(std::string_view usage) const {
  std::size_t index = 0;
  for (std::string_view rest = usage; !rest.empty(); ++index) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    if (index >= operands_.size() && !word.starts_with('[')) {
      throw Refusal(formatted("{} is missing; expected {}", word, usage));
    }
    if (word.find("...") != std::string_view::npos) return;
    rest = trim_left(rest.substr(word.size()));
  }
  if (index < operands_.size()) {
    throw Refusal(formatted("expected only {}, found also {}", usage, excerpt(operands_[index])));
  }
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  const auto given = values_.find(option);
  if (given == values_.end()) return std::nullopt;
  if (given->second.size() > 1) throw Refusal(spelled(option) + " is given more than once");
  return given->second.front();
}

std::optional<std::int64_t> Arguments::integer(std::string_view option, std::int64_t least,
                                               std::int64_t most) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto number = parse_number<std::int64_t>(*given);
  if (!number || *number < least || *number > most) {
    refuse(option, formatted("a number from {} to {}", least, most));
  }
  return number;
}

std::optional<double> Arguments::seconds(std::string_view option) const {
  const auto given = text(option);
  if (!given) return std::nullopt;
  const auto number = parse_number<double>(*given);
  if (!number || !(*number > 0 && *number <= 1e7)) refuse(option, "a positive number of seconds");
  return number;
}

std::size_t Arguments::choice_index(std::string_view option,
                                    std::span<const std::string_view> names) const {
  const auto given = text(option);
  if (!given) return 0;
  const auto found = std::ranges::find(names, *given);
  if (found == names.end()) refuse(option, formatted("one of {}", fmt::join(names, ", ")));
  return static_cast<std::size_t>(found - names.begin());
}

void Arguments::refuse(std::string_view option, std::string_view expected) const {
  throw Refusal(formatted("{}: expected {}, found {}", spelled(option), expected,
                          excerpt(text(option).value_or(""))));
}

}  // namespace gridproof::cli
