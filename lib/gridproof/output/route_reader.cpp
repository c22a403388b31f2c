#include "gridproof/output/route_reader.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "gridproof/model/arithmetic.hpp"

namespace gridproof::language {
namespace {

/// The place after `text` if `output` has it at `at`, whatever the white space of either.
std::optional<std::size_t> after(std::string_view output, std::size_t at, std::string_view text) {
  for (const char c : text) {
    if (is_space(c)) continue;
    while (at < output.size() && is_space(output[at])) ++at;
    if (at == output.size() || output[at++] != c) return std::nullopt;
  }
  return at;
}

std::string name_of(Point cell) { return formatted("({},{})", cell.row, cell.col); }

/// How many tokens of the first line of `text` stand in the same place in `output`, less those that
/// do not.
int likeness(Tokens output, std::string_view text) {
  int balance = 0;
  for (Tokens right(take_line(text)); !right.peek().empty();) {
    balance += right.next() == output.next() ? 1 : -1;
  }
  return balance;
}

class RouteReader {
 public:
  RouteReader(Solution& solution, const Segment& segment, Printed reference,
              const Comparison& output)
      : solution_(solution),
        segment_(segment),
        reference_(std::move(reference)),
        comparison_(output),
        output_(output.output()),
        results_(solution.main_search()),
        model_(results_->model()),
        best_(results_->best().value()) {}

  ClaimedRoute read() && {
    const std::size_t first = start_of_steps();
    for (const Transition& start : model_.starts()) {
      enter(start, model_.scoring().extended(model_.scoring().neutral(), start.cost), first);
      while (!path_.empty()) {
        Visit& visit = path_.back();
        if (visit.moves.empty()) {
          // The longest reading of the text comes first.
          if (auto text = try_ending()) {
            return {.right_text = std::move(*text), .route = route(), .is_complete = true};
          }
          path_.pop_back();
          continue;
        }
        const Transition move = visit.moves.back();
        visit.moves.pop_back();
        try_move(move);
      }
    }
    return diagnosis(first);
  }

 private:
  /// How far from a dead end a bad step is sought, and how far off the board one is drawn.
  static constexpr int reach = 3;

  struct Visit {
    Transition move;
    Number cost;
    /// In the output.
    std::size_t at;
    std::vector<Transition> moves = {};
  };

  /// How far the text could be followed.
  struct DeadEnd {
    std::size_t at = 0;
    FoundRoute route = {};
    bool is_at_goal = false;
    /// The legal ones from its end.
    std::vector<Transition> moves = {};
  };

  [[nodiscard]] std::size_t offset_of(const Tokens& tokens) const {
    return static_cast<std::size_t>(tokens.peek().data() - output_.data());
  }

  /// What stands before the steps may hold another cost than ours, but has as many tokens.
  [[nodiscard]] std::size_t start_of_steps() const {
    const char* const first_step = reference_.text.data() + reference_.listing->offset;
    Tokens found = comparison_.rest();
    for (Tokens right(reference_.text); !right.peek().empty() && right.peek().data() < first_step;
         right.next(), found.next()) {
      const auto before = static_cast<std::size_t>(first_step - right.peek().data());
      if (before < right.peek().size()) return std::min(offset_of(found) + before, output_.size());
    }
    return offset_of(found);
  }

  void enter(const Transition& move, Number cost, std::size_t at) {
    model_.budget().spend(20);
    path_.push_back({move, cost, at});
    model_.add_moves(move.target, cost, path_.back().moves);
  }

  /// A state at a place in the text leads on in the same ways, however it was reached.
  bool is_new(const Transition& move, Number cost, std::size_t at) {
    if (model_.search().forbids_revisits) {
      model_.budget().spend(path_.size());
      const auto is_repeated = [&](const Visit& visit) {
        return move.dir == Point{} ? visit.move.target == move.target
                                   : visit.move.target.cell == move.target.cell;
      };
      return std::ranges::none_of(path_, is_repeated);
    }
    std::vector<Number>& costs = seen_[{at, move.target}];
    // Steps that print nothing could go round for ever, so they must gain something.
    const bool is_silent = at == path_.back().at;
    if (std::ranges::any_of(costs, [&](Number known) {
          return is_silent ? !model_.scoring().is_better(cost, known) : cost == known;
        })) {
      return false;
    }
    costs.push_back(cost);
    return true;
  }

  std::optional<std::string> text_of(const RouteStep& step) {
    try {
      return print_step(solution_, *reference_.listing, step);
    } catch (const DescriptionError&) {
      // The output need not be able to print a move that no right route makes.
      return std::nullopt;
    }
  }

  void try_move(const Transition& move) {
    const Visit& from = path_.back();
    const auto text =
        text_of({from.move.target.cell, move.target.cell, move.dir, move.cost, from.cost});
    const Number cost = model_.scoring().extended(from.cost, move.cost);
    if (const auto at = text ? after(output_, from.at, *text) : std::nullopt;
        at && is_new(move, cost, *at)) {
      enter(move, cost, *at);
    }
  }

  [[nodiscard]] FoundRoute route() const {
    model_.budget().spend(path_.size());
    FoundRoute route{.start = path_.front().move.target.cell, .cost = path_.back().cost};
    for (auto visit = path_.begin() + 1; visit != path_.end(); ++visit) {
      route.steps.push_back({visit[-1].move.target.cell, visit->move.target.cell, visit->move.dir,
                             visit->move.cost, visit[-1].cost});
    }
    return route;
  }

  std::string text_for(const FoundRoute& route) {
    solution_.adopt(&route);
    std::string text = print_segment(solution_, segment_).text;
    solution_.adopt(nullptr);
    return text;
  }

  [[nodiscard]] bool is_acceptable(Number cost) const {
    return model_.search().accepts_any_route || cost == best_.cost;
  }

  /// The right text, if the route so far is right and gives the solver's.
  std::optional<std::string> try_ending() {
    const Visit& last = path_.back();
    const bool is_at_goal = model_.is_goal(last.move.target);
    if (!furthest_ || last.at > furthest_->at ||
        (last.at == furthest_->at && is_at_goal && !furthest_->is_at_goal)) {
      furthest_ = {last.at, route(), is_at_goal};
      model_.add_moves(last.move.target, last.cost, furthest_->moves);
    }
    if (!is_at_goal || !is_acceptable(last.cost)) return std::nullopt;
    std::string text = text_for(route());
    return output_.substr(offset_of(comparison_.rest())).starts_with(text) ||
                   goes_on_with(comparison_.rest(), text)
               ? std::optional(std::move(text))
               : std::nullopt;
  }

  ClaimedRoute diagnosis(std::size_t first) {
    const std::string_view before =
        std::string_view(reference_.text).substr(0, reference_.listing->offset);
    if (!furthest_) return {reference_.text};
    const FoundRoute& claimed = furthest_->route;
    const Point end = claimed.steps.empty() ? claimed.start : claimed.steps.back().there;
    const std::optional<RouteStep> bad_step = illegal_step(end, claimed.cost);
    if (furthest_->at == first && !bad_step &&
        !after(output_, offset_of(comparison_.rest()), before)) {
      return {reference_.text};
    }
    if (furthest_->is_at_goal && model_.scoring().is_better(claimed.cost, best_.cost)) {
      throw ReferenceBeaten(formatted(
          "the output has a legal route of cost {}, which the reference missed", claimed.cost));
    }
    if (furthest_->is_at_goal && is_acceptable(claimed.cost)) {
      return {text_for(claimed), "", 0, claimed, true};
    }
    if (furthest_->is_at_goal) {
      return {"", formatted("the route costs {}, but the best costs {}", claimed.cost, best_.cost),
              comparison_.rest().line_number(), claimed, true};
    }

    Tokens next = comparison_.rest();
    std::int64_t last_line = next.line_number();
    while (!next.peek().empty() && offset_of(next) + next.peek().size() <= furthest_->at) {
      last_line = next.line_number();
      next.next();
    }
    FoundRoute route = claimed;
    if (bad_step) {
      if (model_.evaluator().instance().contains(bad_step->there, reach)) {
        route.steps.push_back(*bad_step);
      }
      return {"",
              formatted("step {}, from {} to {}, {}", claimed.steps.size() + 1, name_of(end),
                        name_of(bad_step->there), why_illegal(bad_step->there)),
              next.line_number(), route};
    }
    if (next.peek().empty() || goes_on_as_after_route()) {
      const auto goals = model_.goal_cells();
      return {"",
              formatted("the route ends at {}, {}", name_of(end),
                        goals && goals->size() == 1 && goals->front() != end
                            ? formatted("not at {}", name_of(goals->front()))
                            : "which is no goal"),
              last_line, route};
    }
    std::string_view rest = output_.substr(std::max(furthest_->at, offset_of(next)));
    if (const auto meant = meant_step(end, claimed.cost, rest)) {
      Tokens right(*meant);
      Tokens found(rest);
      while (!right.peek().empty() && found.take(right.peek())) right.next();
      if (!right.peek().empty()) {
        return {"",
                formatted("expected {}, found {}", excerpt(right.line()),
                          found.peek().empty() ? "the end of the output" : excerpt(found.line())),
                next.line_number() + found.line_number() - 1, route};
      }
    }
    return {"",
            formatted("step {}, from {}, is no legal move: found {}", claimed.steps.size() + 1,
                      name_of(end), excerpt(take_line(rest))),
            next.line_number(), route};
  }

  /// Whether the text past the dead end is what follows the steps of our own route.
  bool goes_on_as_after_route() {
    std::size_t end = reference_.listing->offset;
    for (const RouteStep& step : best_.steps) {
      end += print_step(solution_, *reference_.listing, step).size();
    }
    const std::string_view tail =
        trim(std::string_view(reference_.text).substr(std::min(end, reference_.text.size())));
    return !tail.empty() && after(output_, furthest_->at, tail);
  }

  /// The text of the legal move from the dead end that is most like `rest`, if one is much like it.
  std::optional<std::string> meant_step(Point from, Number time, std::string_view rest) {
    std::optional<std::string> meant;
    int most = 0;
    for (const Transition& move : furthest_->moves) {
      auto text = text_of({from, move.target.cell, move.dir, move.cost, time});
      if (const int score = text ? likeness(Tokens(rest), *text) : 0; score > most) {
        most = score;
        meant = std::move(text);
      }
    }
    return meant;
  }

  /// A step to a cell that the line after the dead end names by two numbers, in either order.
  std::optional<RouteStep> step_to_named_cell(Point from, Number time) {
    constexpr std::size_t longest_step = 200;
    const std::string_view line = Tokens(output_.substr(furthest_->at, longest_step)).line();
    std::vector<std::int32_t> numbers;
    for (Tokens tokens(line); !tokens.peek().empty();) {
      const auto number = parse_number<std::int32_t>(tokens.next());
      const Number place = number.value_or(0) - model_.evaluator().description().origin;
      if (number && std::in_range<std::int32_t>(place)) {
        numbers.push_back(static_cast<std::int32_t>(place));
      }
    }
    for (std::size_t index = 1; index < numbers.size(); ++index) {
      for (const Point there : {Point{from.floor, numbers[index - 1], numbers[index]},
                                Point{from.floor, numbers[index], numbers[index - 1]}}) {
        const auto leads_there = [&](const Transition& move) { return move.target.cell == there; };
        if (std::ranges::any_of(furthest_->moves, leads_there)) continue;
        const RouteStep step{from, there, {}, 1, time};
        if (is_printed_next(step)) return step;
      }
    }
    return std::nullopt;
  }

  bool is_printed_next(const RouteStep& step) {
    const std::optional<std::string> text = text_of(step);
    return text && !Tokens(*text).peek().empty() && after(output_, furthest_->at, *text);
  }

  /// A step that the rules forbid, and that prints what follows the dead end.
  std::optional<RouteStep> illegal_step(Point from, Number time) {
    const auto is_legal = [&](Point dir) {
      return std::ranges::find(furthest_->moves, dir, &Transition::dir) != furthest_->moves.end();
    };
    for (Point dir{0, -reach, -reach}; dir.row <= reach; dir = {0, dir.row + 1, -reach}) {
      for (; dir.col <= reach; ++dir.col) {
        const RouteStep step{from, from + dir, dir, 1, time};
        if (!is_legal(dir) && is_printed_next(step)) return step;
      }
    }
    return step_to_named_cell(from, time);
  }

  std::string why_illegal(Point to) {
    const Evaluator& evaluator = model_.evaluator();
    if (model_.is_free(to)) return "is not a legal move";
    if (!evaluator.instance().contains(to)) return "leaves the board";
    const bool has_symbols = !evaluator.description().layers.front().symbols.empty();
    return has_symbols ? formatted("runs into '{}'", evaluator.instance().at(0, to).text())
                       : "runs into a wall";
  }

  Solution& solution_;
  const Segment& segment_;
  Printed reference_;
  const Comparison& comparison_;
  std::string_view output_;
  std::shared_ptr<SearchResults> results_;
  Model& model_;
  const FoundRoute& best_;

  std::vector<Visit> path_;
  std::map<std::pair<std::size_t, Node>, std::vector<Number>> seen_;
  std::optional<DeadEnd> furthest_;
};

}  // namespace

bool goes_on_with(Tokens output, std::string_view text) {
  for (Tokens right(text); !right.peek().empty();) {
    if (right.next() != output.next()) return false;
  }
  return true;
}

ClaimedRoute read_route(Solution& solution, const Segment& segment, Printed reference,
                        const Comparison& output) {
  if (!reference.listing || !solution.main_search()->best()) return {std::move(reference.text)};
  return RouteReader(solution, segment, std::move(reference), output).read();
}

}  // namespace gridproof::language
