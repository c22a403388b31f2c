#pragma once

#include <functional>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "gridproof/core/budget.hpp"
#include "gridproof/instance/instance.hpp"
#include "gridproof/language/description.hpp"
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

/// Room for one value, which is made in place. Copying a value that has just been written stalls
/// the processor for longer than most operations take.
class Room {
 public:
  Room() {}
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() {
    if (is_filled_) value_.~Value();
  }

  /// Only once.
  template <class Make>
  const Value& fill(Make make) {
    new (&value_) Value(make());
    is_filled_ = true;
    return value_;
  }

 private:
  union {
    Value value_;
  };
  bool is_filled_ = false;
};

/// A question to a search.
struct ResultRequest {
  std::size_t search = 0;
  std::vector<Value> arguments = {};
  Result result = Result::found;
  Point cell = {};
  /// For a count; 0 asks for the exact one.
  Number modulus = 0;
  /// Of a list, asks only how long it is, or only whether it holds `cell`.
  enum class Part { whole, length, membership } part = Part::whole;
};

/// A point that is no cell, and where the board holds `content`. Local rules cannot tell it from
/// any cell that holds the same.
constexpr Point stand_in_for(Number content) {
  return {INT32_MIN, static_cast<std::int32_t>(content >> 32), static_cast<std::int32_t>(content)};
}

/// Works out the expressions of a description on one case, and keeps the values that stay the same.
/// A fault is a DescriptionError at the expression.
class Evaluator {
 public:
  using Searches = std::function<Value(const ResultRequest&)>;

  Evaluator(const Description& description, const Instance& instance, const MemoryBudget& memory,
            std::uint64_t most_steps, Searches searches);

  Value evaluate(const Expression& expression, Frame& frame) {
    const Value* const known = known_value(expression, frame);
    return known != nullptr ? *known : work_out(expression, frame);
  }
  /// The same without a copy. A new value is made in `room`.
  const Value& view(const Expression& expression, Frame& frame, Room& room) {
    const Value* const known = known_value(expression, frame);
    return known != nullptr ? *known : room.fill([&] { return work_out(expression, frame); });
  }
  Number number(const Expression& expression, Frame& frame) {
    Room room;
    return at(expression.at, [&] { return view(expression, frame, room).number(); });
  }
  Point point(const Expression& expression, Frame& frame) {
    Room room;
    return view(expression, frame, room).point();
  }
  bool holds(const Expression& expression, Frame& frame) {
    Room room;
    return view(expression, frame, room).is_true();
  }
  /// Appends the value as `print` writes it, without making the texts in between.
  void write(const Expression& expression, Frame& frame, std::string& text);
  /// Shows `visit` the items of `expression` while it returns true. A range needs no list.
  bool for_each_in(const Expression& expression, Frame& frame,
                   const std::function<bool(const Value&)>& visit);
  /// Runs `work`, and gives a ValueError from it the place `at`.
  template <class Work>
  std::invoke_result_t<Work> at(Offset at, Work&& work) const {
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

  [[nodiscard]] Value cell(std::size_t layer, Point point, const RuleView& rules) const {
    return instance_.contains(point) ? instance_.at(layer, point)
                                     : cell_beyond(layer, point, rules);
  }
  /// The cells of the board that hold one of these symbols or numbers, in reading order.
  const std::vector<Point>& cells_holding(const Value& contents) { return holders(contents).cells; }
  /// Whether `cells`, which are points, symbols or numbers, name the one at `point`.
  [[nodiscard]] bool names(const Value& cells, Point point, const RuleView& rules) const;
  /// Shows `visit` each cell, and `margin` more on each side. The board must be small enough for
  /// that.
  void for_each_cell(int margin, const std::function<void(Point)>& visit);

  [[nodiscard]] const Description& description() const { return description_; }
  [[nodiscard]] const Instance& instance() const { return instance_; }
  [[nodiscard]] Notation notation() const {
    return {description_.origin, description_.shape.has_floors(),
            description_.searches.front().is_octile};
  }
  Budget& budget() { return budget_; }
  [[nodiscard]] const Budget& budget() const { return budget_; }

 private:
  using Memory = std::unordered_map<std::vector<Value>, Value, ValueHash>;

  struct Kept {
    std::optional<Value> value;
    Span span = Span::forever;
  };
  struct Holders {
    std::vector<Point> cells;
    std::optional<Value> list = {};
  };

  [[nodiscard]] const Value* known_value(const Expression& expression, const Frame& frame) const {
    if (expression.op == Op::local) return &frame.slots[expression.index];
    if (expression.op == Op::literal) return &expression.value;
    if (expression.op == Op::variable) {
      return &(expression.span == Span::one_query ? instance_.queries[query_]
                                                  : instance_.values)[expression.index];
    }
    return expression.cache_slot && kept_[*expression.cache_slot].value
               ? &*kept_[*expression.cache_slot].value
               : nullptr;
  }
  Value work_out(const Expression& expression, Frame& frame);
  Value compute(const Expression& expression, Frame& frame);
  Value binary(const Expression& expression, Frame& frame);
  Frame frame_for_call(const Expression& expression, Frame& frame);
  [[nodiscard]] Value cell_beyond(std::size_t layer, Point point, const RuleView& rules) const;
  Holders& holders(const Value& contents);
  void require_listable();
  Value builtin(const Expression& expression, Frame& frame);
  Value of_board(Builtin builtin, std::span<const Value> operands);
  Value call(const Expression& expression, Frame& frame);
  Value result(const Expression& expression, Frame& frame, ResultRequest request);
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
  /// By cache slot.
  std::vector<Kept> kept_;
  /// By definition, once one is remembered.
  std::vector<Memory> calls_;
  std::map<Value, Holders> holders_;
};

}  // namespace gridproof::language
