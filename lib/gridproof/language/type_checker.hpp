#pragma once

#include <map>
#include <set>
#include <vector>

#include "gridproof/language/description.hpp"
#include "gridproof/language/type.hpp"

namespace gridproof::language {

/// Of arguments, or of the slots of a frame.
using Types = std::vector<Type>;

/// Finds the type of an expression, or its fault. A function or a search is checked anew for each
/// list of types that it is called with.
class TypeChecker {
 public:
  explicit TypeChecker(const Description& description) : description_(description) {}

  Type check(const Expression& expression, Types& frame);
  /// Requires a type that fits one of `patterns`, which are those of signatures, a space apart.
  void require(const Expression& expression, Types& frame, std::string_view patterns,
               std::string_view expected);
  /// What a loop over `expression` runs through.
  [[nodiscard]] Type item_of(const Expression& expression, const Type& type) const;

  Type check_definition(std::size_t index, const Types& arguments);
  void check_search(std::size_t index, const Types& arguments);

  /// "symbols" or "numbers".
  [[nodiscard]] std::string_view cells_name() const;

 private:
  [[noreturn]] void fail(Offset at, std::string_view message) const {
    description_.source->fail(at, message);
  }
  [[nodiscard]] Type layer_type(std::size_t layer) const;
  Types check_all(std::span<const Expression> expressions, Types& frame);
  Type check_composite(const Expression& expression, Types& frame);
  [[nodiscard]] Type apply(const Expression& expression, std::string_view name,
                           std::string_view signatures, const Types& arguments) const;
  Type check_collection(const Expression& expression, Types& frame);
  Type check_extreme(const Expression& expression, Types& frame);
  Type check_result(const Expression& expression, Types& frame);
  void check_place(const Place& place, Types& frame);
  void check_rules(const Search& search, Types& frame);

  const Description& description_;
  std::map<std::pair<std::size_t, Types>, Type> definitions_;
  std::set<std::pair<std::size_t, Types>> searches_;
  std::uint64_t work_ = 0;
};

}  // namespace gridproof::language
