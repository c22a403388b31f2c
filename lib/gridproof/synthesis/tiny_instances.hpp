#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <vector>

#include "gridproof/generate/shape.hpp"
#include "gridproof/synthesis/workbench.hpp"

namespace gridproof::language {

/// Every tiny case with one query, numbered so that smaller boards come first. A few values stand
/// for all of a cell or a number. There are none for an input with words, lists or more layers.
class TinyInstances {
 public:
  TinyInstances(const Traits& traits, std::uint64_t most_steps);

  [[nodiscard]] std::uint64_t size() const { return groups_.empty() ? 0 : groups_.back().end; }
  /// Absent where that combination breaks a fact, or repeats another.
  [[nodiscard]] std::optional<Instance> operator[](std::uint64_t index) const;

  /// How many of the cases have fewer cells.
  [[nodiscard]] std::uint64_t count_below(std::int64_t cells) const;
  /// The most cells up to which the first `count` cases hold every board; 0 if there is none.
  [[nodiscard]] std::int64_t cells_covered_by(std::uint64_t count) const;
  /// The same in words, with all that those cases leave out; empty if there is no such size.
  [[nodiscard]] std::string describe_first(std::uint64_t count) const;

 private:
  /// Picks one of so many options.
  using Choose = std::function<std::size_t(std::size_t options)>;

  struct Group {
    gridproof::Shape shape;
    std::uint64_t end = 0;
  };
  struct NumberChoice {
    std::size_t variable;
    Number least;
    std::size_t count;
  };
  struct FootingChoice {
    const Expression* place;
    std::vector<Value> values;
  };

  // Each of these three is false if the description has too much to go through.
  bool plan_variables(const Workbench& bench);
  bool plan_number(const Workbench& bench, std::size_t variable);
  bool plan_markers(const Workbench& bench);
  void plan_cells();
  void plan_groups(const Workbench& bench);

  /// Builds the case that the choices describe. All cases of a shape make the same choices. False
  /// for a case that other choices give too.
  bool build(Workbench& bench, gridproof::Shape shape, const Choose& choose) const;
  void choose_variables(Workbench& bench, const Choose& choose) const;
  bool choose_cells(Workbench& bench, const Choose& choose) const;

  const Traits& traits_;
  std::uint64_t most_steps_;
  std::vector<NumberChoice> numbers_;
  std::vector<std::size_t> points_;
  /// Each as often as it must occur.
  std::vector<Value> markers_;
  std::vector<Value> cell_values_;
  std::vector<FootingChoice> footings_;
  /// What is left out, in words that follow "with".
  std::vector<std::string> restrictions_;
  bool omits_cell_values_ = false;
  std::vector<Group> groups_;
  /// A case was too costly to validate, so nothing is known to be covered.
  mutable std::atomic<bool> has_gap_ = false;
};

}  // namespace gridproof::language
