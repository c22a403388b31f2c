#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gridproof/generate/family.hpp"
#include "gridproof/generate/shape.hpp"
#include "gridproof/generate/tiny_cases.hpp"

namespace gridproof {

/// An endless sequence of cases that runs through all the families at one scale.
enum class Series { tiny, small, medium, limit, large, line, big_then_small };

struct SeriesName {
  Series series;
  std::string_view name;
  std::string_view description;
};
inline constexpr std::array<SeriesName, 7> all_series{{
    {Series::tiny, "tiny", "every tiny board, smallest first"},
    {Series::small, "small", "all families, on sides up to 8"},
    {Series::medium, "medium", "all families, on sides up to 30"},
    {Series::limit, "limit", "all families, with one side or both at the judge's limit"},
    {Series::large, "large", "all families, on any sides"},
    {Series::line, "line", "all families, on the thinnest boards"},
    {Series::big_then_small, "big-then-small", "a smaller board after each bigger one"},
}};

/// Sides that the user has fixed.
struct FixedSides {
  std::optional<int> rows = {};
  std::optional<int> cols = {};
};

/// Makes valid cases of a problem. A case depends only on the seed, its series and its index.
class CaseSource {
 public:
  /// Throws a Refusal if the sides are beyond the judge's limits.
  CaseSource(const Problem& problem, std::uint64_t seed, FixedSides sides = {});

  [[nodiscard]] Case make(Series series, std::uint64_t index) const;
  /// A case of one family, on any sides.
  [[nodiscard]] Case make(const Family& family, std::uint64_t index) const;
  /// A random case with one query and fewer cells, if the limits allow one.
  [[nodiscard]] std::optional<Case> make_below(std::int64_t cells, std::uint64_t index) const;

  [[nodiscard]] const TinyCases& tiny() const { return tiny_; }
  [[nodiscard]] const std::vector<const Family*>& families() const { return families_; }

 private:
  [[nodiscard]] Shape fitted(Shape shape) const;
  Shape shape_up_to(int longest, Random& random) const;
  Shape limit_shape(std::uint64_t round, Random& random) const;
  Shape shape_for(Series series, std::uint64_t index, Random& random) const;
  const Family& any_family(Random& random) const;
  Case finish(const Family& family, Shape shape, Random& random) const;

  const Problem& problem_;
  std::uint64_t seed_;
  FixedSides sides_;
  std::vector<const Family*> families_;
  std::vector<const Family*> traps_;
  TinyCases tiny_;
};

/// The most cells that the judge allows on a board.
std::int64_t most_cells(const Limits& limits);
/// Roughly what a case costs a solver: each query may search the whole board.
std::int64_t work_of(const Case& item);

}  // namespace gridproof
