#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "gridproof/instance/instance.hpp"
#include "gridproof/language/description.hpp"
#include "gridproof/model/budget.hpp"
#include "gridproof/model/value_text.hpp"

namespace gridproof::language {

/// What an expression sees of the rules that it is part of.
struct RuleView {
  /// What the ring around the board holds, if there is one.
  std::optional<Value> margin = {};
  std::function<bool(Point)> is_free = {};
};

// NOLINTNEXTLINE(bugprone-exception-escape): moving a small_vector allocates nothing.
struct Frame {
  boost::container::small_vector<Value, 8> slots;
  const RuleView* rules;
};

/// A question to a search.
struct ResultRequest {
  std::size_t search = 0;
  std::vector<Value> arguments = {};
  Result result = Result::found;
  Point cell = {};
  /// For a count; 0 asks for the exact one.
  Number modulus = 0;
};

/// Works out the expressions of a description on one case, and keeps the values that stay the same.
/// A fault is a DescriptionError at the expression.
class Evaluator {
 public:
  using Searches = std::function<Value(const ResultRequest&)>;

  Evaluator(const Description& description, const Instance& instance, const MemoryBudget& memory,
            std::uint64_t most_steps, Searches searches);

  Value evaluate(const Expression& expression, Frame& frame);
  Number number(const Expression& expression, Frame& frame);
  /// Runs `work`, and gives a ValueError from it the place `at`.
  template <class Work>
  auto at(Offset at, Work&& work) const {
    try {
      return work();
    } catch (const ValueError& error) {
      description_.source->fail(at, error.what());
    }
  }

  /// A frame for the facts and the output. Beyond the board it sees the margin of the main rules.
  Frame top_frame();
  /// Counted from 0.
  void enter_query(std::size_t query);
  /// Forgets the kept values that last no longer than `span`.
  void forget(Span span);

  [[nodiscard]] Value cell(std::size_t layer, Point point, const RuleView& rules) const;
  /// Whether `cells`, which are points, symbols or numbers, name the one at `point`.
  [[nodiscard]] bool names(const Value& cells, Point point, const RuleView& rules) const;
  /// Shows `visit` each cell, and `margin` more on each side. The board must be small enough for
  /// that.
  void for_each_cell(int margin, const std::function<void(Point)>& visit);

  [[nodiscard]] const Description& description() const { return description_; }
  [[nodiscard]] const Instance& instance() const { return instance_; }
  [[nodiscard]] Notation notation() const {
    return {description_.origin, description_.shape.has_floors()};
  }
  Budget& budget() { return budget_; }

 private:
  using Memory = std::unordered_map<std::vector<Value>, Value, ValueHash>;

  Value compute(const Expression& expression, Frame& frame);
  Value builtin(const Expression& expression, Frame& frame);
  Value of_board(Builtin builtin, std::span<const Value> operands, const RuleView& rules);
  Value call(const Expression& expression, Frame& frame);
  Value result(const Expression& expression, Frame& frame, Number modulus = 0);
  Value chain(const Expression& expression, Frame& frame);
  Value collect(const Expression& expression, Frame& frame);
  Value extreme(const Expression& expression, Frame& frame);
  /// Shows `visit` the items of `expression`, without a list if it is a comprehension, while it
  /// returns true.
  bool for_each_item(const Expression& expression, Frame& frame,
                     const std::function<bool(const Value&)>& visit);
  bool run_clause(const Expression& clause, Frame& frame,
                  const std::function<bool(const Value&)>& visit);

  const Description& description_;
  const Instance& instance_;
  Searches searches_;
  Budget budget_;
  std::size_t query_ = 0;
  RuleView top_rules_;
  std::vector<std::optional<Value>> kept_;
  /// The slots of `kept_` that are in use, by span.
  std::array<std::vector<std::size_t>, 3> kept_slots_;
  /// By definition.
  std::vector<Memory> calls_;
};

}  // namespace gridproof::language
