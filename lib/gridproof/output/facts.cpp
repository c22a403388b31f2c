#include "gridproof/output/facts.hpp"

#include <algorithm>

#include "gridproof/core/sorting.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {
namespace {

std::string text_of(const Value& value) {
  std::string text;
  append_text(text, value, {});
  return value.is_text() ? excerpt(text) : text;
}

class FactCheck {
 public:
  FactCheck(Solution& solution, const TextReader& reader)
      : solution_(solution),
        evaluator_(solution.evaluator()),
        description_(evaluator_.description()),
        instance_(evaluator_.instance()),
        reader_(reader),
        frame_(evaluator_.top_frame()) {}

  void check_counts(bool only_fixed) {
    for (const Occurrence& occurrence : description_.occurrences) {
      const Allowed times = allowed(occurrence.times);
      const bool is_fixed =
          times.choices ? times.choices->items().size() == 1 : times.least == times.most;
      if (only_fixed && !is_fixed) continue;
      const Value cells = as_list(evaluator_.evaluate(occurrence.cells, frame_));
      std::vector<Number> counts(cells.items().size());
      evaluator_.for_each_cell(0, [&](Point cell) {
        if (const auto place = cells.items().find(instance_.at(0, cell))) ++counts[*place];
      });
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
    for (std::size_t axis = 0; axis < description_.shape.sides.size(); ++axis) {
      require(allowed(description_.shape.sides[axis]), sides.at(axis), names.at(axis));
    }
    check_variables(Scope::one_case, instance_.values);
    for (std::size_t layer = 0; layer < description_.layers.size(); ++layer) check_numbers(layer);
    check_counts(false);
    check_border();
    if (with_promises) check_promises(false);
    for (std::size_t query = 0; query < instance_.queries.size(); ++query) {
      solution_.enter_query(query);
      suffix_ = formatted(" (query {})", query + 1);
      check_variables(Scope::one_query, instance_.queries[query]);
      if (with_promises) check_promises(true);
    }
  }

 private:
  [[noreturn]] void fail(std::string_view expected, const std::string& found) const {
    reader_.fail(instance_.position, expected, found + suffix_);
  }

  Allowed allowed(const Bounds& bounds) {
    return {evaluator_.number(bounds.least, frame_), evaluator_.number(bounds.most, frame_)};
  }
  Allowed allowed(const Domain& domain) {
    return domain.bounds
               ? allowed(*domain.bounds)
               : Allowed{.choices = as_list(evaluator_.evaluate(domain.choices.value(), frame_))};
  }

  void require(const Allowed& allowed, const Value& value, std::string_view what) const {
    if (!allowed.has(value)) fail(formatted("{} to be {}", what, allowed.name()), text_of(value));
  }

  void check_variables(Scope scope, const std::vector<Value>& values) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      const Variable& variable = description_.variables[index];
      if (variable.scope != scope) continue;
      const Value entries = variable.length ? values[index] : Value::list({values[index]});
      if (variable.length) {
        require(allowed(Bounds{*variable.length, *variable.length}),
                static_cast<Number>(entries.items().size()),
                formatted("the length of {}", variable.name));
      }
      for (const Value& entry : entries.items()) {
        if (variable.kind == Variable::Kind::number) {
          require(allowed(variable.bounds.value()), entry, variable.name);
        }
        if (variable.kind == Variable::Kind::word) check_word(variable, entry);
      }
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
      const std::string what = formatted("each cell of {}", layer.name);
      for (const Number number : cells.numbers) require(numbers, number, what);
    }
    const std::vector<char> symbols(cells.symbols.begin(), cells.symbols.end());
    if (layer.is_distinct && (distinct(cells.numbers).size() < cells.numbers.size() ||
                              distinct(symbols).size() < symbols.size())) {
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

  void check_promises(bool of_query) {
    for (const Expression& promise : description_.promises) {
      if ((promise.span == Span::one_query) != of_query ||
          evaluator_.evaluate(promise, frame_).is_true()) {
        continue;
      }
      const Source& source = *description_.source;
      fail(formatted("an input that keeps {} at {}", excerpt(trim(source.line(promise.at))),
                     source.where(promise.at)),
           "one that breaks it");
    }
  }

  Solution& solution_;
  Evaluator& evaluator_;
  const Description& description_;
  const Instance& instance_;
  const TextReader& reader_;
  Frame frame_;
  std::string suffix_;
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

void require_limits(Solution& solution, const TextReader& reader) {
  FactCheck(solution, reader).check_all(false);
}

void require_facts(Solution& solution, const TextReader& reader) {
  if (reader.nonstandard()) throw InputError(*reader.nonstandard());
  FactCheck(solution, reader).check_all(true);
}

void require_counts(Solution& solution, const TextReader& reader) {
  FactCheck(solution, reader).check_counts(true);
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

}  // namespace gridproof::language
