#pragma once

#include <optional>
#include <vector>

#include "gridproof/generate/series.hpp"
#include "gridproof/synthesis/family.hpp"
#include "gridproof/synthesis/make_instance.hpp"
#include "gridproof/synthesis/tiny_instances.hpp"

namespace gridproof::language {

/// Makes cases that keep a description's facts. A case depends only on the seed, its series and its
/// index. One is absent if its promises could not be met, or not be checked in `most_steps`. Where
/// a family cannot meet them, a plainer board stands in.
class InstanceSource {
 public:
  /// Throws a Refusal if the sides are beyond the judge's limits. The description must outlive it.
  InstanceSource(const Description& description, std::uint64_t seed, FixedSides sides = {},
                 std::uint64_t most_steps = Budget::unbounded);
  InstanceSource(const InstanceSource&) = delete;
  InstanceSource& operator=(const InstanceSource&) = delete;

  [[nodiscard]] std::optional<Instance> make(Series series, std::uint64_t index) const;
  /// A case of one family, on any sides.
  [[nodiscard]] std::optional<Instance> make(const Family& family, std::uint64_t index) const;
  /// A random case with fewer cells.
  [[nodiscard]] std::optional<Instance> make_below(std::int64_t cells, std::uint64_t index) const;
  /// The furthest that some tries on small boards get; absent if one is valid, or too costly to
  /// check.
  [[nodiscard]] std::optional<Breach> unmet_fact() const;

  /// Makes a valid case the `number`th of `count`, with the queries that it has now. False if that
  /// breaks a fact.
  [[nodiscard]] bool enter(Instance& instance, Number number, Number count) const;
  /// The same for all the cases of an input, whose count must be allowed too.
  [[nodiscard]] bool enter_all(std::vector<Instance>& input) const;
  [[nodiscard]] bool is_at_limit(const Instance& instance) const;
  /// How many cases an input may hold.
  [[nodiscard]] Allowed case_counts() const;
  /// The longest that each side may be.
  [[nodiscard]] gridproof::Shape largest_shape() const { return largest_; }

  [[nodiscard]] const std::vector<Family>& families() const { return families_; }
  [[nodiscard]] const TinyInstances& tiny() const { return tiny_; }
  [[nodiscard]] const Traits& traits() const { return traits_; }

 private:
  void require_possible_sides() const;
  gridproof::Shape shape_up_to(int longest, Random& random) const;
  gridproof::Shape limit_shape(std::uint64_t round, Random& random) const;
  gridproof::Shape shape_for(Series series, std::uint64_t index, Random& random) const;
  const Family& any_family(Random& random) const;
  /// Tries the order, and then ever less particular ones.
  std::optional<Instance> fill(Order order, Random& random) const;

  const Traits traits_;
  std::uint64_t seed_;
  FixedSides sides_;
  std::uint64_t most_steps_;
  std::vector<Family> families_;
  std::vector<const Family*> traps_;
  TinyInstances tiny_;
  gridproof::Shape smallest_;
  gridproof::Shape largest_;
  /// No number and no promise changes which sides are allowed.
  bool has_plain_sides_ = true;
};

}  // namespace gridproof::language
