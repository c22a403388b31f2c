#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "gridproof/language/description.hpp"

namespace gridproof::language {

/// What a description declares at its top level, and the names that the language brings.
class Names {
 public:
  /// `op` is `variable`, `cell` for a layer, `definition`, or `result` for a search.
  struct Declared {
    Op op;
    std::size_t index;
  };

  /// Throws a DescriptionError at a name that is declared twice.
  explicit Names(const Description& description);

  [[nodiscard]] std::optional<Declared> find(std::string_view name) const;
  [[nodiscard]] const Value* constant(std::string_view name) const;
  /// The functions that are more than a builtin, as they stop early or take keywords.
  [[nodiscard]] static std::optional<Op> special_function(std::string_view name);

  /// Fails at `expression`, whose name nothing has, with the nearest that something has.
  [[noreturn]] void fail_at_unknown(const Expression& expression,
                                    std::vector<std::string_view> locals) const;

 private:
  const Source& source_;
  std::map<std::string_view, Declared> declared_;
  std::map<std::string_view, Value> constants_;
};

}  // namespace gridproof::language
