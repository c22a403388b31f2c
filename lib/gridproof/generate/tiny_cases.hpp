#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/core/problem.hpp"
#include "gridproof/generate/shape.hpp"

namespace gridproof {

/// Every tiny case with one query, numbered so that smaller boards come first. Of the symbols other
/// than open and wall, two stand for all.
class TinyCases {
 public:
  explicit TinyCases(const Problem& problem);

  [[nodiscard]] std::uint64_t size() const { return groups_.empty() ? 0 : groups_.back().end; }
  /// Absent where that combination breaks a promise of the judge.
  [[nodiscard]] std::optional<Case> operator[](std::uint64_t index) const;

  /// How many of the cases have fewer cells.
  [[nodiscard]] std::uint64_t count_below(std::int64_t cells) const;
  /// The most cells up to which the first `count` cases hold every board; 0 if there is none.
  [[nodiscard]] std::int64_t cells_covered_by(std::uint64_t count) const;
  /// The same in words, with all that those cases leave out; empty if there is no such size.
  [[nodiscard]] std::string describe_first(std::uint64_t count) const;

 private:
  struct Group {
    Shape shape;
    std::uint64_t end = 0;
  };

  [[nodiscard]] std::string symbols_under(const EndLimits& ends) const;
  /// Builds the case that `choose(options)` describes, one choice after another.
  template <class Choose>
  Case build(Shape shape, Choose choose) const;

  const Problem& problem_;
  std::string symbols_;
  std::vector<Group> groups_;
};

}  // namespace gridproof
