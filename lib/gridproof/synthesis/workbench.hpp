#pragma once

#include <map>
#include <optional>

#include "gridproof/generate/random.hpp"
#include "gridproof/synthesis/traits.hpp"

namespace gridproof::language {

/// A case in the making, and the means to ask the description about it as it stands.
class Workbench {
 public:
  /// The query whose variables are meant; absent for those of the case.
  using Query = std::optional<std::size_t>;

  Workbench(const Traits& known, Random& source, std::uint64_t most_steps);

  [[nodiscard]] Solution solution() const { return {description, instance, {}, most_steps_}; }
  [[nodiscard]] Value evaluate(const Expression& expression, Query query = {}) const;
  [[nodiscard]] Allowed allowed(const Bounds& bounds, Query query = {}) const;
  [[nodiscard]] Allowed allowed(const Domain& domain) const;
  [[nodiscard]] Value& value(std::size_t variable, Query query);

  /// The same as `traits.palettes`, unless the layer's values depend on the case.
  const Palette& palette(std::size_t layer);
  /// Requires that the board was painted, if it has walls.
  [[nodiscard]] bool is_wall(Point cell) const;
  /// Gives the ends of the routes and other named cells a value that the promises allow there.
  void fix_footings();

  /// From `least` to `most`, all alike.
  Number between(Number least, Number most);
  /// The same, with the two ends and small numbers far likelier.
  Number edgy_between(Number least, Number most);
  Point any_cell();
  Point edge_cell();
  Point corner();

  const Traits& traits;
  const Description& description;
  Random& random;
  Instance instance;

 private:
  std::uint64_t most_steps_;
  std::map<std::size_t, Palette> own_palettes_;
};

}  // namespace gridproof::language
