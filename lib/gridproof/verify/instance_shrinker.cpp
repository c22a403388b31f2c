#include "gridproof/verify/instance_shrinker.hpp"

#include "gridproof/synthesis/variables.hpp"
#include "gridproof/verify/instance_edits.hpp"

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
  InstanceShrinker(const DescribedSubject& subject, Examiner& examiner, Runner& runner,
                   Trial<Instance> failure, const Descent<Instance>::OnProgress& on_progress)
      : subject_(subject),
        description_(subject.description),
        bench_(description_, unused_, Budget::unbounded),
        plain_(read_palettes(failure.input.front())),
        descent_(
            {subject, examiner, runner}, std::move(failure),
            [this](const std::vector<Instance>& input) {
              return complexity(description_, plain_, input);
            },
            on_progress) {}

  Trial<Instance> run() && {
    do {
      descent_.edit_until_stuck(
          [&](std::size_t index) {
            drop_queries(index);
            drop_list_items(index);
            for (const std::size_t axis : {2U, 0U, 1U}) drop_slices(index, axis);
          },
          [&](std::size_t index) {
            for (std::size_t layer = 0; layer < plain_.size(); ++layer) {
              simplify_cells(index, layer);
            }
            simplify_items(index);
          });
    } while (try_smaller_boards());
    return std::move(descent_).finish();
  }

 private:
  std::vector<Value> read_palettes(const Instance& instance) {
    bench_.instance = instance;
    std::vector<Value> plain(description_.layers.size());
    for (std::size_t layer = 0; layer < plain.size(); ++layer) {
      if (!description_.layers[layer].domain) continue;
      const Palette palette = palette_of(bench_, layer);
      plain[layer] = palette.open;
      if (layer == 0) board_ = palette;
    }
    return plain;
  }

  [[nodiscard]] const Instance& current(std::size_t index) const { return descent_.input()[index]; }

  /// A bound such as `rows * cols` follows the board, and the numbers follow their bounds.
  bool attempt_case(std::size_t index, Instance instance) {
    if (descent_.is_out_of_time()) return false;
    bench_.instance = instance;
    try {
      for_each_item(description_, instance, [&](const Variable& variable, Value& item) {
        if (variable.kind == Variable::Kind::number && variable.scope == Scope::one_case) {
          item = std::min(item.number(), bench_.allowed(variable.bounds.value()).most);
        }
      });
    } catch (const DescriptionError&) {
      return false;
    }
    std::vector<Instance> input = descent_.input();
    input[index] = std::move(instance);
    return descent_.attempt(std::move(input));
  }

  void drop_queries(std::size_t index) {
    descent_.in_chunks([&] { return static_cast<int>(current(index).queries.size()); },
                       [&](int first, int count) {
                         Instance fewer = current(index);
                         fewer.queries = without(std::move(fewer.queries), first, count);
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
    const auto attempt_cut = [&](int first, int count, std::span<const Value> markers) {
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
                         if (attempt_fill(first, count, plain_[layer]) || count > 1) return;
                         const Value now = current(index).at(layer, cell_at(first));
                         for (const Value& value : now.is_number()
                                                       ? simpler_than(now, plain_[layer].number())
                                                       : board_.ground) {
                           if (attempt_fill(first, 1, value)) return;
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

  bool try_smaller_boards() {
    const auto cells = static_cast<std::int64_t>(std::min(current(0).cell_count(), 1e15));
    int misses = 0;
    return descent_.try_others(cells, [&](bool& is_last) {
      std::optional<Instance> smaller = subject_.source.make_below(cells, smaller_tried_++);
      misses = smaller ? 0 : misses + 1;
      is_last = misses > 50;
      return smaller;
    });
  }

  const DescribedSubject& subject_;
  const Description& description_;
  Random unused_{{}};
  Workbench bench_;
  Palette board_;
  std::vector<Value> plain_;
  Descent<Instance> descent_;
  std::uint64_t smaller_tried_ = 0;
};

}  // namespace
}  // namespace gridproof::language

namespace gridproof {

Trial<language::Instance> shrink(const DescribedSubject& subject, Examiner& examiner,
                                 Runner& runner, Trial<language::Instance> failure,
                                 const Descent<language::Instance>::OnProgress& on_progress) {
  return language::InstanceShrinker(subject, examiner, runner, std::move(failure), on_progress)
      .run();
}

}  // namespace gridproof
