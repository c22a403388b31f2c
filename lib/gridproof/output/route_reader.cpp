#include "gridproof/output/route_reader.hpp"

#include <algorithm>
#include <map>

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

bool starts_with_tokens(Tokens output, std::string_view text) {
  for (Tokens right(text); !right.peek().empty();) {
    if (right.next() != output.next()) return false;
  }
  return true;
}

std::string name_of(Point cell) { return formatted("({},{})", cell.row, cell.col); }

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
      enter(start, model_.extended(model_.neutral(), start.cost), first);
      while (!path_.empty()) {
        Visit& visit = path_.back();
        if (visit.moves.empty()) {
          // The longest reading of the text comes first.
          if (auto text = try_ending()) return {std::move(*text)};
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
          return is_silent ? !model_.is_better(cost, known) : cost == known;
        })) {
      return false;
    }
    costs.push_back(cost);
    return true;
  }

  void try_move(const Transition& move) {
    const Visit& from = path_.back();
    const RouteStep step{from.move.target.cell, move.target.cell, move.dir, move.cost, from.cost};
    std::string text;
    try {
      text = print_step(solution_, *reference_.listing, step);
    } catch (const DescriptionError&) {
      // The output need not be able to print a move that no right route makes.
      return;
    }
    const Number cost = model_.extended(from.cost, move.cost);
    if (const auto at = after(output_, from.at, text); at && is_new(move, cost, *at)) {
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
    }
    if (!is_at_goal || !is_acceptable(last.cost)) return std::nullopt;
    std::string text = text_for(route());
    return starts_with_tokens(comparison_.rest(), text) ? std::optional(std::move(text))
                                                        : std::nullopt;
  }

  ClaimedRoute diagnosis(std::size_t first) {
    const std::string_view before =
        std::string_view(reference_.text).substr(0, reference_.listing->offset);
    if (!furthest_ ||
        (furthest_->at == first && !after(output_, offset_of(comparison_.rest()), before))) {
      return {reference_.text};
    }
    const FoundRoute& claimed = furthest_->route;
    if (furthest_->is_at_goal && model_.is_better(claimed.cost, best_.cost)) {
      throw ReferenceBeaten(formatted(
          "the output has a legal route of cost {}, which the reference missed", claimed.cost));
    }
    if (furthest_->is_at_goal && is_acceptable(claimed.cost)) return {text_for(claimed)};
    if (furthest_->is_at_goal) {
      return {"", formatted("the route costs {}, but the best costs {}", claimed.cost, best_.cost),
              comparison_.rest().line_number()};
    }

    Tokens next = comparison_.rest();
    while (!next.peek().empty() && offset_of(next) + next.peek().size() <= furthest_->at) {
      next.next();
    }
    const std::string cell =
        name_of(claimed.steps.empty() ? claimed.start : claimed.steps.back().there);
    if (next.peek().empty()) {
      return {"", formatted("the route ends at {}, which is no goal", cell), next.line_number()};
    }
    std::string_view rest = output_.substr(std::max(furthest_->at, offset_of(next)));
    return {"",
            formatted("step {}, from {}, is no legal move: found {}", claimed.steps.size() + 1,
                      cell, excerpt(take_line(rest))),
            next.line_number()};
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

ClaimedRoute read_route(Solution& solution, const Segment& segment, Printed reference,
                        const Comparison& output) {
  if (!reference.listing || !solution.main_search()->best()) return {std::move(reference.text)};
  return RouteReader(solution, segment, std::move(reference), output).read();
}

}  // namespace gridproof::language
