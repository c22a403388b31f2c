#include "gridproof/synthesis/repair.hpp"

#include <algorithm>

namespace gridproof::language {
namespace {

class Repairer {
 public:
  Repairer(Workbench& bench, VariableDraw& variables)
      : bench_(bench),
        instance_(bench.instance),
        random_(bench.random),
        variables_(variables),
        board_(bench.description.layers.front().domain ? &bench.palette(0) : nullptr) {}

  std::optional<Breach> run(int most_changes) {
    std::optional<Breach> breach = first_breach(bench_);
    // Each query may need changes of its own.
    most_changes += 4 * static_cast<int>(std::min<std::size_t>(instance_.queries.size(), 10));
    for (; breach && breach->condition && most_changes > 0; --most_changes) {
      Instance before = instance_;
      change(bench_.traits.conditions[*breach->condition].reads, breach->query);
      const std::optional<Breach> now = first_breach(bench_);
      if (now && *now < *breach) {
        instance_ = std::move(before);
      } else {
        breach = now;
      }
    }
    return breach;
  }

 private:
  void change(const Reads& reads, Workbench::Query query) {
    std::vector<std::size_t> variables = reads.variables;
    for (std::size_t index = 0; reads.results && index < instance_.values.size(); ++index) {
      if (query || bench_.description.variables[index].scope == Scope::one_case) {
        variables.push_back(index);
      }
    }
    const bool may_paint = board_ != nullptr && (reads.cells || reads.results);
    if (!variables.empty() && (!may_paint || random_.percent(35))) {
      variables_.redraw(random_.pick(variables), query);
    } else if (may_paint) {
      change_cells(reads, query);
    }
  }

  void change_cells(const Reads& reads, Workbench::Query query) {
    const Palette& palette = *board_;
    const bool is_marker = !palette.markers.empty() && random_.percent(25);
    const Value value = is_marker             ? random_.pick(palette.markers).value
                        : random_.percent(50) ? palette.open
                                              : random_.pick(palette.ground);
    const std::vector<Point> places = cells_named(reads, query);
    if (!places.empty() && random_.percent(75)) {
      for (const Point cell : places) put(cell, value);
    } else if (is_marker || random_.percent(reads.results ? 30 : 50)) {
      put(random_.percent(30) ? bench_.edge_cell() : bench_.any_cell(), value);
    } else {
      thin_out(value);
    }
  }

  [[nodiscard]] std::vector<Point> cells_named(const Reads& reads, Workbench::Query query) const {
    std::vector<Point> cells;
    for (const Expression* const place : reads.places) {
      try {
        const Value value = bench_.evaluate(*place, query);
        if (value.as<Point>() != nullptr && instance_.contains(value.point())) {
          cells.push_back(value.point());
        }
      } catch (const DescriptionError&) {
        continue;
      }
    }
    return cells;
  }

  /// A marker is only ever moved, so that its count stays.
  void put(Point cell, const Value& value) {
    const Palette& palette = *board_;
    const bool is_distinct = bench_.description.layers.front().is_distinct;
    Point other = bench_.any_cell();
    if (palette.is_marker(value)) {
      instance_.for_each_cell(0, [&](Point each) {
        if (instance_.at(0, each) == value &&
            (instance_.at(0, other) != value || random_.percent(50))) {
          other = each;
        }
      });
    } else if (!palette.is_marker(instance_.at(0, cell)) && !is_distinct) {
      if (!is_on_border(cell) || fits_border(value)) instance_.set(0, cell, value);
      return;
    }
    const Value here = instance_.at(0, cell);
    const Value there = instance_.at(0, other);
    if (is_on_border(cell) && !fits_border(there)) return;
    instance_.set(0, cell, there);
    instance_.set(0, other, here);
  }

  /// Many cells take `value`, which opens routes, or brings a count down to its bound.
  void thin_out(const Value& value) {
    if (bench_.description.layers.front().is_distinct) return;
    const double cells = instance_.cell_count();
    const double kept = random_.percent(60) || cells < 30 ? 0.6 : random_.between(1, 30) / cells;
    constexpr int scale = 1 << 30;
    instance_.for_each_cell(0, [&](Point cell) {
      if (random_.between(0, scale) >= kept * scale && !is_on_border(cell) &&
          !board_->is_marker(instance_.at(0, cell))) {
        instance_.set(0, cell, value);
      }
    });
  }

  [[nodiscard]] bool is_on_border(Point cell) const {
    return bench_.description.border && instance_.has_on_edge(cell);
  }
  [[nodiscard]] bool fits_border(const Value& value) const {
    return bench_.allowed(Domain{.choices = bench_.description.border}).has(value);
  }

  Workbench& bench_;
  Instance& instance_;
  Random& random_;
  VariableDraw& variables_;
  /// Null where the cells hold nothing.
  const Palette* board_;
};

}  // namespace

std::optional<Breach> repair(Workbench& bench, VariableDraw& variables, int most_changes) {
  return Repairer(bench, variables).run(most_changes);
}

}  // namespace gridproof::language
