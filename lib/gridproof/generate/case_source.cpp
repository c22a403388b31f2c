#include "gridproof/generate/case_source.hpp"

#include <algorithm>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/generate/make_case.hpp"

namespace gridproof {
namespace {

// Seeds for the sequences that are not a Series.
constexpr std::uint64_t one_family = 100;
constexpr std::uint64_t below = 101;

void require_within(std::optional<int> side, Range range, std::string_view option) {
  if (side && !range.contains(*side)) {
    throw Refusal(formatted("--{}: the judge allows {} to {}, found {}", option, range.least,
                            range.most, *side));
  }
}

const Problem& writable(const Problem& problem) {
  if (!problem.unwritable.empty()) throw Refusal(problem.unwritable);
  return problem;
}

}  // namespace

CaseSource::CaseSource(const Problem& problem, std::uint64_t seed, FixedSides sides)
    : problem_(writable(problem)),
      seed_(seed),
      sides_(sides),
      families_(families_for(problem)),
      tiny_(problem) {
  std::ranges::copy_if(families_, std::back_inserter(traps_), &Family::is_trap);
  const Limits& limits = problem.limits;
  require_within(sides.rows, limits.rows, "rows");
  require_within(sides.cols, limits.cols, "cols");
  if (limits.square) {
    if (sides.rows && sides.cols && sides.rows != sides.cols) {
      throw Refusal("--rows and --cols must be equal: the boards are square");
    }
    sides_.rows = sides_.cols = sides.rows ? sides.rows : sides.cols;
  }
  if (sides.rows == 1 && sides.cols == 1 && limits.least_cells() > 1 && limits.floors.most == 1) {
    throw Refusal("a 1 × 1 board has no room for all that the judge promises");
  }
}

Case CaseSource::make(Series series, std::uint64_t index) const {
  if (series == Series::tiny && index < tiny_.size() && !sides_.rows && !sides_.cols) {
    if (auto item = tiny_[index]) return std::move(*item);
  }
  Random random({seed_, static_cast<std::uint64_t>(series), index});
  const Shape shape = shape_for(series, index, random);
  // At the limits every family comes in turn, because each such case is dear.
  const bool in_turn = series == Series::limit && index < 8 * families_.size();
  return finish(in_turn ? *families_[index % families_.size()] : any_family(random), shape, random);
}

Case CaseSource::make(const Family& family, std::uint64_t index) const {
  Random random({seed_, one_family, index});
  const Shape shape = shape_up_to(random.pick({8, 30, unlimited}), random);
  return finish(family, shape, random);
}

std::optional<Case> CaseSource::make_below(std::int64_t cells, std::uint64_t index) const {
  Random random({seed_, below, index});
  for (int tries = 0; tries < 20; ++tries) {
    const Shape shape = shape_up_to(
        random.between(
            1, static_cast<int>(std::min<std::int64_t>(cells, 1 + cells / random.between(1, 6)))),
        random);
    if (shape.cells() >= cells) continue;
    const Family& family = any_family(random);
    return make_case(problem_, family, shape, 1, random);
  }
  return std::nullopt;
}

Shape CaseSource::fitted(Shape shape) const {
  const Limits& limits = problem_.limits;
  const auto within = [](int side, Range range) {
    return std::clamp(side, range.least, range.most);
  };
  shape = {sides_.rows.value_or(within(shape.rows, limits.rows)),
           sides_.cols.value_or(within(shape.cols, limits.cols)),
           within(shape.floors, limits.floors)};
  if (limits.square) shape.rows = shape.cols = std::max(shape.rows, shape.cols);
  if (shape.cells() < limits.least_cells()) {
    ++(!sides_.cols ? shape.cols : !sides_.rows ? shape.rows : shape.floors);
  }
  return shape;
}

Shape CaseSource::shape_up_to(int longest, Random& random) const {
  const auto side = [&](Range range, int most) {
    return random.between(range.least, std::clamp(most, range.least, range.most));
  };
  const Limits& limits = problem_.limits;
  const int rows = side(limits.rows, longest);
  const int cols = limits.square ? rows : side(limits.cols, longest);
  return fitted({rows, cols, side(limits.floors, longest / 2)});
}

Shape CaseSource::limit_shape(std::uint64_t round, Random& random) const {
  const Shape any = shape_up_to(unlimited, random);
  const Shape full = fitted({unlimited, unlimited, unlimited});
  switch (round % 8) {
    case 1: return fitted({random.between(1, 4), full.cols, random.pick({1, 2})});
    case 2: return fitted({full.rows, random.between(1, 4), random.pick({1, full.floors})});
    case 3: return fitted({full.rows - 1, full.cols - random.between(0, 1), full.floors - 1});
    case 5: return fitted({any.rows, full.cols, any.floors});
    case 6: return fitted({full.rows, any.cols, any.floors});
    default: return full;
  }
}

Shape CaseSource::shape_for(Series series, std::uint64_t index, Random& random) const {
  switch (series) {
    case Series::tiny: return shape_up_to(4, random);
    case Series::small: return shape_up_to(8, random);
    case Series::medium: return shape_up_to(30, random);
    case Series::limit: return limit_shape(index / families_.size(), random);
    case Series::large: return shape_up_to(unlimited, random);
    case Series::line: {
      const Shape any = shape_up_to(random.pick({12, unlimited}), random);
      return fitted(random.percent(50) ? Shape{1, any.cols, 1} : Shape{any.rows, 1, 1});
    }
    case Series::big_then_small:
      if (index % 2 == 1) return shape_up_to(6, random);
      return index % 16 == 0
                 ? limit_shape(0, random)
                 : fitted({random.between(6, 16), random.between(6, 16), random.between(3, 6)});
  }
  return {};
}

const Family& CaseSource::any_family(Random& random) const {
  const auto plain = std::ranges::find(families_, "random", &Family::name);
  if (!traps_.empty() && random.percent(30)) return *random.pick(traps_);
  return random.percent(45) ? **plain : *random.pick(families_);
}

Case CaseSource::finish(const Family& family, Shape shape, Random& random) const {
  const int queries = std::min(random.pick({1, 1, 2, 4, 8}), problem_.limits.queries.most);
  return make_case(problem_, family, shape, queries, random);
}

std::int64_t most_cells(const Limits& limits) {
  return Shape{limits.rows.most, limits.cols.most, limits.floors.most}.cells();
}

std::int64_t work_of(const Case& item) {
  return item.board.size().cells() * std::max<std::int64_t>(std::ssize(item.queries), 1);
}

}  // namespace gridproof
