#pragma once

#include <optional>
#include <vector>

#include "gridproof/generate/case_source.hpp"
#include "gridproof/synthesis/reads.hpp"
#include "gridproof/synthesis/workbench.hpp"

namespace gridproof::language {

/// Makes cases that keep a description's facts. A case depends only on the seed, its series and its
/// index. One is absent if its promises could not be met, or not be checked in `most_steps`.
class InstanceSource {
 public:
  InstanceSource(const Description& description, std::uint64_t seed, FixedSides sides = {},
                 std::uint64_t most_steps = Budget::unbounded);

  [[nodiscard]] std::optional<Instance> make(Series series, std::uint64_t index) const;
  [[nodiscard]] std::optional<Instance> make_below(std::int64_t cells, std::uint64_t index) const;

  [[nodiscard]] bool is_at_limit(const Instance& instance) const;
  /// How many cases an input may hold.
  [[nodiscard]] Allowed case_counts() const;
  /// The longest that each side may be.
  [[nodiscard]] gridproof::Shape largest_shape() const { return largest_; }

 private:
  [[nodiscard]] gridproof::Shape shape_up_to(int longest, Random& random) const;
  [[nodiscard]] gridproof::Shape shape_for(Series series, std::uint64_t index,
                                           Random& random) const;
  std::optional<Instance> attempt(gridproof::Shape shape, bool is_large, Random& random) const;

  const Description& description_;
  std::uint64_t seed_;
  FixedSides sides_;
  std::uint64_t most_steps_;
  std::vector<Condition> conditions_;
  gridproof::Shape smallest_;
  gridproof::Shape largest_;
};

}  // namespace gridproof::language
