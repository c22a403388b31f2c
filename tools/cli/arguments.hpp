#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridproof/core/option.hpp"
#include "gridproof/core/suggestion.hpp"

namespace gridproof::cli {

/// A command line, split into options and operands. Each getter checks its value, and throws a
/// Refusal that names the option.
class Arguments {
 public:
  Arguments(std::span<const std::string> words, std::span<const Option> options);

  /// Requires as many operands as a usage line such as "PROBLEM [FILE]" allows.
  void require_operands(std::string_view usage) const;
  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  /// The operand at `index`, or `-` for standard input.
  [[nodiscard]] std::string file(std::size_t index) const {
    return index < operands_.size() ? operands_[index] : "-";
  }
  /// How many operands stand before `--`; absent if there is no `--`.
  [[nodiscard]] std::optional<std::size_t> separator() const { return separator_; }

  [[nodiscard]] const OptionValues& values() const { return values_; }
  [[nodiscard]] bool has(std::string_view option) const { return values_.contains(option); }
  [[nodiscard]] bool is_switch(const std::string& option) const {
    return switches_.contains(option);
  }
  [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
  [[nodiscard]] std::optional<std::int64_t> integer(std::string_view option, std::int64_t least,
                                                    std::int64_t most) const;
  [[nodiscard]] std::optional<double> seconds(std::string_view option) const;

  /// The first choice is the default.
  template <class Value>
  [[nodiscard]] Value choice(
      std::string_view option,
      std::initializer_list<std::pair<std::string_view, Value>> choices) const {
    std::vector<std::string_view> names;
    for (const auto& entry : choices) names.push_back(entry.first);
    return choices.begin()[choice_index(option, names)].second;
  }

  [[noreturn]] void refuse(std::string_view option, std::string_view expected) const;

 private:
  [[nodiscard]] std::size_t choice_index(std::string_view option,
                                         std::span<const std::string_view> names) const;

  OptionValues values_;
  std::set<std::string> switches_;
  std::vector<std::string> operands_;
  std::optional<std::size_t> separator_;
};

}  // namespace gridproof::cli
