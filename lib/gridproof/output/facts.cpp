#include "gridproof/output/facts.hpp"

#include <algorithm>

#include "gridproof/core/sorting.hpp"
#include "gridproof/instance/markers.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {
namespace {

std::string text_of(const Value& value) {
  std::string text;
  append_text(text, value, {});
  return value.is_text() ? excerpt(text) : text;
}

struct BrokenFact {
  std::string expected;
  std::string found;
};

/// It throws nothing and words nothing for a valid case, as the generator asks about every one.
class FactCheck {
 public:
  explicit FactCheck(Solution& solution)
      : solution_(solution),
        evaluator_(solution.evaluator()),
        description_(evaluator_.description()),
        instance_(evaluator_.instance()),
        frame_(evaluator_.top_frame()) {}

  [[nodiscard]] bool has_passed() const { return !broken_; }
  void require_passed(const TextReader& reader) const {
    if (broken_) reader.fail(instance_.position, broken_->expected, broken_->found);
  }

  void check_counts(bool only_fixed) {
    for (const Occurrence& occurrence : description_.occurrences) {
      if (only_fixed && is_checked_while_reading(description_, occurrence)) continue;
      const Allowed times = allowed(occurrence.times);
      const bool is_fixed =
          times.choices ? times.choices->items().size() == 1 : times.least == times.most;
      if (only_fixed && !is_fixed) continue;
      const Value cells = as_list(evaluator_.evaluate(occurrence.cells, frame_));
      std::vector<Number> counts;
      for (const Value& cell : cells.items()) {
        counts.push_back(std::ssize(evaluator_.cells_holding(cell)));
      }
      if (only_fixed && occurrence.may_be_absent &&
          std::ranges::count(counts, 0) == std::ssize(counts)) {
        continue;
      }
      for (const Value& cell : cells.items()) {
        const Number count = counts[cells.items().find(cell).value()];
        if (!times.has(count)) {
          fail(formatted("the number of cells with {} to be {}", text_of(cell), times.name()),
               std::to_string(count));
        }
      }
    }
  }

  void check_all(bool with_promises) {
    const std::array<Number, 3> sides{instance_.rows, instance_.cols, instance_.floors};
    constexpr std::array names{"the number of rows", "the number of columns",
                               "the number of floors"};
    for (std::size_t axis = 0; axis < description_.shape.sides.size() && !broken_; ++axis) {
      require(allowed(description_.shape.sides[axis]), sides.at(axis), names.at(axis));
    }
    check_variables(Scope::one_case, instance_.values);
    for (std::size_t layer = 0; layer < description_.layers.size() && !broken_; ++layer) {
      check_numbers(layer);
    }
    if (!broken_) check_counts(false);
    if (!broken_) check_border();
    if (with_promises) check_promises(false);
    for (std::size_t query = 0; query < instance_.queries.size() && !broken_; ++query) {
      solution_.enter_query(query);
      query_ = query;
      check_variables(Scope::one_query, instance_.queries[query]);
      if (with_promises) check_promises(true);
    }
  }

 private:
  /// Only the first counts.
  void fail(std::string expected, std::string found) {
    if (query_) append(found, " (query {})", *query_ + 1);
    if (!broken_) broken_ = {std::move(expected), std::move(found)};
  }

  Allowed allowed(const Bounds& bounds) {
    return {evaluator_.number(bounds.least, frame_), evaluator_.number(bounds.most, frame_)};
  }
  Allowed allowed(const Domain& domain) {
    return domain.bounds
               ? allowed(*domain.bounds)
               : Allowed{.choices = as_list(evaluator_.evaluate(domain.choices.value(), frame_))};
  }

  void require(const Allowed& allowed, const Value& value, std::string_view what) {
    if (!broken_ && !allowed.has(value)) {
      fail(formatted("{} to be {}", what, allowed.name()), text_of(value));
    }
  }

  void check_variables(Scope scope, const std::vector<Value>& values) {
    for (std::size_t index = 0; index < values.size() && !broken_; ++index) {
      const Variable& variable = description_.variables[index];
      if (variable.scope != scope) continue;
      if (!variable.length) {
        check_items(variable, {&values[index], 1});
        continue;
      }
      const Number length = evaluator_.number(*variable.length, frame_);
      require({length, length}, static_cast<Number>(values[index].items().size()),
              formatted("the length of {}", variable.name));
      check_items(variable, values[index].items().values());
    }
  }

  void check_items(const Variable& variable, std::span<const Value> items) {
    if (variable.kind == Variable::Kind::point) return;
    for (const Value& item : items) {
      variable.kind == Variable::Kind::word
          ? check_word(variable, item)
          : require(allowed(variable.bounds.value()), item, variable.name);
    }
  }

  void check_word(const Variable& variable, const Value& word) {
    if (variable.bounds) {
      require(allowed(*variable.bounds), static_cast<Number>(word.text().size()),
              formatted("the length of {}", variable.name));
    }
    const Value spelling = evaluator_.evaluate(variable.spelling.value(), frame_);
    if (spelling.is_list()) return require({.choices = spelling}, word, variable.name);
    if (word.text().find_first_not_of(spelling.text()) != std::string_view::npos) {
      fail(formatted("{} to be made of {}", variable.name, text_of(spelling)), text_of(word));
    }
  }

  /// The reader has checked the symbols.
  void check_numbers(std::size_t index) {
    const Layer& layer = description_.layers[index];
    const Cells& cells = instance_.layers[index];
    if (layer.domain && layer.symbols.empty()) {
      const Allowed numbers = allowed(*layer.domain);
      const auto stray = std::ranges::find_if_not(
          cells.numbers, [&](Number number) { return numbers.has(number); });
      if (stray != cells.numbers.end()) {
        require(numbers, *stray, formatted("each cell of {}", layer.name));
      }
    }
    if (!layer.is_distinct) return;
    const std::vector<char> symbols(cells.symbols.begin(), cells.symbols.end());
    if (distinct(cells.numbers).size() < cells.numbers.size() ||
        distinct(symbols).size() < symbols.size()) {
      fail(formatted("the cells of {} to differ", layer.name), "two that are alike");
    }
  }

  void check_border() {
    if (!description_.border) return;
    const Allowed border{.choices = as_list(evaluator_.evaluate(*description_.border, frame_))};
    evaluator_.for_each_cell(0, [&](Point cell) {
      if (instance_.has_on_edge(cell)) {
        require(border, instance_.at(0, cell), "each cell of the border");
      }
    });
  }

  std::string what_breaks(const Expression& promise) {
    const bool is_comparison = promise.op == Op::builtin &&
                               promise.builtin->builtin >= Builtin::equal &&
                               promise.builtin->builtin <= Builtin::not_in;
    if (!is_comparison) return "one that breaks it";
    std::string left;
    append_state(left, evaluator_.evaluate(promise.operands[0], frame_), false,
                 description_.shape.has_floors());
    return formatted("{} on its left side", excerpt(left));
  }

  void check_promises(bool of_query) {
    for (const Expression& promise : description_.promises) {
      if (broken_ || (promise.span == Span::one_query) != of_query ||
          evaluator_.evaluate(promise, frame_).is_true()) {
        continue;
      }
      if (promise.op == Op::result && promise.result->result == Result::found) {
        return fail("a goal that can be reached", "no route");
      }
      const Source& source = *description_.source;
      fail(formatted("an input that keeps {} at {}", excerpt(trim(source.line(promise.at))),
                     source.where(promise.at)),
           what_breaks(promise));
    }
  }

  Solution& solution_;
  Evaluator& evaluator_;
  const Description& description_;
  const Instance& instance_;
  Frame frame_;
  std::optional<std::size_t> query_;
  std::optional<BrokenFact> broken_;
};

}  // namespace

bool Allowed::has(const Value& value) const {
  return choices ? contains(*choices, value) : value.number() >= least && value.number() <= most;
}

std::string Allowed::name() const {
  if (choices) return (choices->items().size() > 1 ? "one of " : "") + text_of(*choices);
  return least == most      ? std::to_string(least)
         : most == infinity ? formatted("at least {}", least)
                            : formatted("from {} to {}", least, most);
}

bool keeps_limits(Solution& solution) {
  FactCheck check(solution);
  check.check_all(false);
  return check.has_passed();
}

void require_facts(Solution& solution, const TextReader& reader) {
  if (reader.nonstandard()) throw InputError(*reader.nonstandard());
  require_values(solution, reader);
}

void require_values(Solution& solution, const TextReader& reader) {
  FactCheck check(solution);
  check.check_all(true);
  check.require_passed(reader);
}

void require_counts(Solution& solution, const TextReader& reader) {
  if (solution.evaluator().description().occurrences.empty()) return;
  FactCheck check(solution);
  check.check_counts(true);
  check.require_passed(reader);
}

std::int64_t count_valid_cases(const Description& description, TextReader& reader) {
  std::int64_t cases = 0;
  for_each_instance(description, reader, [&](const Instance& instance) {
    cases = instance.number;
    Solution solution(description, instance, reader.memory);
    require_facts(solution, reader);
  });
  if (cases == 0) reader.fail({}, "at least one case", "none");
  return cases;
}

std::string failure_on_valid_input(const DescriptionError& error, std::string_view input) {
  constexpr std::size_t longest = 2000;
  return formatted(
      "{}\nThis input keeps all the facts, so a rule is wrong or a promise is missing:\n{}",
      error.what(), trim_right(input.substr(0, longest)));
}

}  // namespace gridproof::language
