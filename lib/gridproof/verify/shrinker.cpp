#include "gridproof/verify/shrinker.hpp"

#include "gridproof/synthesis/make_instance.hpp"
#include "gridproof/verify/edits.hpp"

namespace gridproof::language {
namespace {

/// Simpler values to try in place of `value`, the simplest first.
std::vector<Value> simpler_than(const Value& value, Number simplest) {
  std::vector<Value> values;
  if (value.is_number()) {
    for (Number step = value.number() - simplest; step != 0; step /= 2) {
      values.emplace_back(value.number() - step);
    }
  } else if (const auto* const point = value.as<Point>()) {
    for (int step = point->row; step > 0; step /= 2) {
      values.emplace_back(Point{point->floor, point->row - step, point->col});
    }
    for (int step = point->col; step > 0; step /= 2) {
      values.emplace_back(Point{point->floor, point->row, point->col - step});
    }
  } else {
    const std::string_view word = value.text();
    for (std::size_t step = word.size() / 2; step > 0; step /= 2) {
      values.emplace_back(std::string(word.substr(step)));
      values.emplace_back(std::string(word.substr(0, word.size() - step)));
    }
  }
  return values;
}

class InstanceShrinker {
 public:
  InstanceShrinker(const Subject& subject, Examiner& examiner, Runner& runner, Trial failure,
                   const Descent::OnProgress& on_progress)
      : subject_(subject),
        description_(subject.description),
        bench_(subject.source.traits(), unused_, subject.most_steps()),
        palettes_(read_palettes(failure.input.front())),
        board_(palettes_.front()),
        descent_(
            {subject, examiner, runner}, std::move(failure),
            [this](const std::vector<Instance>& input) {
              return complexity(description_, palettes_, input);
            },
            on_progress) {}

  Trial run() && {
    do {
      descent_.edit_until_stuck(
          [&](std::size_t index) {
            drop_queries(index);
            drop_list_items(index);
            for (const std::size_t axis : {2U, 0U, 1U}) drop_slices(index, axis);
          },
          [&](std::size_t index) {
            for (std::size_t layer = 0; layer < palettes_.size(); ++layer) {
              simplify_cells(index, layer);
            }
            move_ends(index);
            simplify_items(index);
          });
    } while (try_smaller_boards());
    return std::move(descent_).finish();
  }

 private:
  std::vector<Palette> read_palettes(const Instance& instance) {
    bench_.instance = instance;
    std::vector<Palette> palettes;
    for (std::size_t layer = 0; layer < description_.layers.size(); ++layer) {
      palettes.push_back(bench_.palette(layer));
    }
    return palettes;
  }

  [[nodiscard]] const Instance& current(std::size_t index) const { return descent_.input()[index]; }

  /// Mends what an edit broke, where that is easy, and tries the input with this case in place.
  bool attempt_case(std::size_t index, Instance instance) {
    if (descent_.is_out_of_time()) return false;
    bench_.instance = std::move(instance);
    try {
      bench_.fix_footings();
      clamp_numbers();
      if (first_breach(bench_)) return false;
    } catch (const DescriptionError&) {
      return false;
    } catch (const LimitError&) {
      return false;
    }
    if (attempt_bench(index)) return true;
    // A fault at the bound of `within` needs the bound to follow the cost.
    return bench_.traits.cost_bound && std::ranges::any_of(std::array{0, -1}, [&](int offset) {
             try {
               aim_at_cost(bench_, offset);
             } catch (const LimitError&) {
               return false;
             }
             return is_shown_valid(bench_) && attempt_bench(index);
           });
  }

  /// A bound such as `rows * cols` follows the board, and the numbers follow their bounds.
  void clamp_numbers() {
    for_each_item(description_, bench_.instance, [&](const Variable& variable, Value& item) {
      if (variable.kind == Variable::Kind::number && variable.scope == Scope::one_case) {
        item = std::min(item.number(), bench_.allowed(variable.bounds.value()).most);
      }
    });
  }

  bool attempt_bench(std::size_t index) {
    std::vector<Instance> input = descent_.input();
    input[index] = bench_.instance;
    return descent_.attempt(std::move(input));
  }

  void drop_queries(std::size_t index) {
    descent_.in_chunks([&] { return static_cast<int>(current(index).queries.size()); },
                       [&](int first, int count) {
                         Instance fewer = current(index);
                         fewer.queries = without(std::move(fewer.queries), first, count);
                         if (const auto counter = bench_.traits.query_count) {
                           fewer.values[*counter] = Number{std::ssize(fewer.queries)};
                         }
                         if (!fewer.queries.empty()) attempt_case(index, std::move(fewer));
                       });
  }

  /// Lists of the same length lose the same items.
  void drop_list_items(std::size_t index) {
    const std::vector<Variable>& variables = description_.variables;
    for (std::size_t length = 0; length < variables.size(); ++length) {
      std::vector<std::size_t> lists;
      for (std::size_t list = 0; list < variables.size(); ++list) {
        if (variables[list].scope == Scope::one_case &&
            is_variable(variables[list].length, length)) {
          lists.push_back(list);
        }
      }
      if (lists.empty()) continue;
      const auto size = [&] {
        return static_cast<int>(current(index).values[lists.front()].items().size());
      };
      descent_.in_chunks(size, [&](int first, int count) {
        Instance fewer = current(index);
        fewer.values[length] = Number{size() - count};
        for (const std::size_t list : lists) {
          fewer.values[list] =
              Value::list(without(fewer.values[list].items().values(), first, count));
        }
        attempt_case(index, std::move(fewer));
      });
    }
  }

  void drop_slices(std::size_t index, std::size_t axis) {
    const auto size = [&] { return current(index).side(axis); };
    const bool is_square = description_.shape.is_square && axis < 2;
    const auto attempt_cut = [&](int first, int count, std::span<const Marker> markers) {
      const Instance cut = without_slices(current(index), axis, first, count, markers);
      if (!is_square) return attempt_case(index, cut);
      // A square loses as much the other way: at the same place, or at either side.
      return std::ranges::any_of(std::array{first, 0, size() - count}, [&](int place) {
        return attempt_case(index, without_slices(cut, 1 - axis, place, count, markers));
      });
    };
    descent_.in_chunks(size, [&](int first, int count) {
      if (count < size() && !attempt_cut(first, count, {}) && !board_.markers.empty()) {
        attempt_cut(first, count, board_.markers);
      }
    });
  }

  void simplify_cells(std::size_t index, std::size_t layer) {
    if (!description_.layers[layer].domain) return;
    const auto cell_at = [&](int place) {
      const Instance& instance = current(index);
      return Point{place / instance.cols / instance.rows, place / instance.cols % instance.rows,
                   place % instance.cols};
    };
    const auto attempt_fill = [&](int first, int count, const Value& value) {
      Instance plainer = current(index);
      for (int place = first; place < first + count; ++place) {
        if (count == 1 || layer > 0 || !board_.is_marker(plainer.at(0, cell_at(place)))) {
          plainer.set(layer, cell_at(place), value);
        }
      }
      return attempt_case(index, std::move(plainer));
    };
    descent_.in_chunks([&] { return static_cast<int>(current(index).cell_count()); },
                       [&](int first, int count) {
                         if (attempt_fill(first, count, palettes_[layer].open) || count > 1) return;
                         const Value now = current(index).at(layer, cell_at(first));
                         for (const Value& value :
                              now.is_number() ? simpler_than(now, palettes_[layer].open.number())
                                              : board_.ground) {
                           if (attempt_fill(first, 1, value)) return;
                         }
                       });
  }

  /// Slides all the ends together toward the top left, and then each marker by a cell.
  void move_ends(std::size_t index) {
    for (int step = std::max(current(index).rows, current(index).cols) / 2; step > 0; step /= 2) {
      for (const Point shift : {Point{0, -step, 0}, Point{0, 0, -step}}) {
        if (auto shifted = with_ends_shifted(description_, board_, current(index), shift)) {
          attempt_case(index, std::move(*shifted));
        }
      }
    }
    if (board_.markers.empty()) return;
    const Instance before = current(index);
    before.for_each_cell(0, [&](Point cell) {
      for (const Point next :
           {Point{cell.floor, cell.row - 1, cell.col}, Point{cell.floor, cell.row, cell.col - 1}}) {
        const Value marker = current(index).at(0, cell);
        if (!before.contains(next) || !board_.is_marker(marker) || descent_.is_out_of_time()) {
          continue;
        }
        Instance moved = current(index);
        moved.set(0, cell, board_.open);
        moved.set(0, next, marker);
        attempt_case(index, std::move(moved));
      }
    });
  }

  void simplify_items(std::size_t index) {
    for (std::size_t target = 0; !descent_.is_out_of_time(); ++target) {
      const auto with_target = [&](const std::function<void(Value&)>& change) {
        Instance changed = current(index);
        std::size_t place = 0;
        for_each_item(description_, changed, [&](const Variable&, Value& item) {
          if (place++ == target) change(item);
        });
        return changed;
      };
      std::optional<Value> now;
      with_target([&](Value& item) { now = item; });
      if (!now) return;
      for (const Value& value : simpler_than(*now, 0)) {
        if (attempt_case(index, with_target([&](Value& item) { item = value; }))) break;
      }
    }
  }

  /// Tries all the tiny boards that are smaller, and random ones.
  bool try_smaller_boards() {
    const auto cells = static_cast<std::int64_t>(std::min(current(0).cell_count(), 1e15));
    int misses = 0;
    const TinyInstances& tiny = subject_.source.tiny();
    const std::uint64_t tiny_count = tiny.count_below(cells);
    const bool tiny_are_all = tiny.size() > tiny_count;
    bool is_tiny_turn = false;
    return descent_.try_others(cells, [&](bool& is_last) -> std::optional<Instance> {
      // The two kinds take turns, as there may be no time for all the tiny ones.
      is_tiny_turn = tiny_are_all || !is_tiny_turn;
      while (is_tiny_turn && tiny_tried_ < tiny_count) {
        if (auto instance = tiny[tiny_tried_++]) return instance;
      }
      is_last = tiny_are_all;
      if (is_last) return std::nullopt;
      std::optional<Instance> smaller = subject_.source.make_below(cells, smaller_tried_++);
      misses = smaller ? 0 : misses + 1;
      is_last = misses > 50;
      return smaller;
    });
  }

  const Subject& subject_;
  const Description& description_;
  Random unused_{{}};
  Workbench bench_;
  std::vector<Palette> palettes_;
  const Palette& board_;
  Descent descent_;
  std::uint64_t tiny_tried_ = 0;
  std::uint64_t smaller_tried_ = 0;
};

}  // namespace
}  // namespace gridproof::language

namespace gridproof {

Trial shrink(const Subject& subject, Examiner& examiner, Runner& runner, Trial failure,
             const Descent::OnProgress& on_progress) {
  return language::InstanceShrinker(subject, examiner, runner, std::move(failure), on_progress)
      .run();
}

}  // namespace gridproof
