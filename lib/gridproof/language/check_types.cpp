#include "gridproof/language/analysis.hpp"
#include "gridproof/language/type_checker.hpp"

namespace gridproof::language {
namespace {

class DescriptionChecker {
 public:
  explicit DescriptionChecker(const Description& description)
      : description_(description), types_(description), frame_(description.frame_size) {}

  void run() {
    check_facts();
    // What nothing uses is checked too, as far as it can be without its arguments.
    for (std::size_t index = 0; index < description_.definitions.size(); ++index) {
      types_.check_definition(index, Types(description_.definitions[index].parameters.size()));
    }
    for (std::size_t index = 0; index < description_.searches.size(); ++index) {
      types_.check_search(index, Types(description_.searches[index].parameters.size()));
    }
    if (const Optional& within = description_.searches.front().within) {
      types_.check(*within, frame_);
    }
    check_output(description_.output);
  }

 private:
  void require(const Expression& expression, std::string_view patterns, std::string_view expected) {
    types_.require(expression, frame_, patterns, expected);
  }

  void check(const Bounds& bounds) {
    require(bounds.least, "int", "a number");
    require(bounds.most, "int", "a number");
  }

  void check_numbers(const Domain& domain, std::string_view expected) {
    if (domain.bounds) check(*domain.bounds);
    if (domain.choices) require(*domain.choices, "int <int>", expected);
  }

  void check_facts() {
    for (const Bounds& side : description_.shape.sides) check(side);
    for (const Layer& layer : description_.layers) {
      if (layer.domain && layer.symbols.empty()) {
        check_numbers(*layer.domain, "symbols in quotes, a range or a list of numbers");
      }
    }
    for (const Occurrence& occurrence : description_.occurrences) {
      require(occurrence.cells, "cell <cell>", types_.cells_name());
      check_numbers(occurrence.times, "a number, a range or a list of numbers");
    }
    if (description_.border) require(*description_.border, "cell <cell>", types_.cells_name());
    for (const Variable& variable : description_.variables) {
      if (variable.length) require(*variable.length, "int", "a number");
      if (variable.bounds) check(*variable.bounds);
      if (variable.spelling) {
        require(*variable.spelling, "text [text]", "symbols, or a list of words");
      }
    }
    for (const Expression& promise : description_.promises) types_.check(promise, frame_);
    check_counts(description_.layout);
  }

  void check_counts(const std::vector<LayoutPart>& parts) {
    for (const LayoutPart& part : parts) {
      if (part.count) require(*part.count, "int", "a number");
      check_counts(part.body);
    }
  }

  void check_output(const std::vector<OutputStatement>& statements) {
    using Kind = OutputStatement::Kind;
    for (const OutputStatement& statement : statements) {
      for (const Expression& value : statement.values) {
        const Type type = types_.check(value, frame_);
        if (!statement.variable.empty()) frame_[statement.slot] = types_.item_of(value, type);
        if (statement.is_in_any_order) require(value, "[T] {T}", "a list");
        const bool is_printed = statement.kind == Kind::print || statement.kind == Kind::write;
        if (is_printed && (type.scalar == Scalar::truth || type.scalar == Scalar::step)) {
          description_.source->fail(
              value.at, type.scalar == Scalar::step
                            ? "a step cannot be printed; print a part of it, such as step.there"
                            : "a truth value cannot be printed; write \"YES\" if … else \"NO\"");
        }
      }
      check_output(statement.body);
      check_output(statement.otherwise);
    }
  }

  const Description& description_;
  TypeChecker types_;
  Types frame_;
};

}  // namespace

void check_types(const Description& description) { DescriptionChecker(description).run(); }

}  // namespace gridproof::language
