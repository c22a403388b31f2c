#include <algorithm>

#include "gridproof/language/analysis.hpp"
#include "gridproof/language/resolver.hpp"

namespace gridproof::language {
namespace {

using Kind = OutputStatement::Kind;

/// Resolves the facts and the output, which share one frame.
class TopLevel {
 public:
  explicit TopLevel(Description& description) : description_(description), resolver_(description) {}

  void run() {
    resolve_facts();
    resolve_counts(description_.layout);
    for (std::size_t index = 0; index < description_.definitions.size(); ++index) {
      resolver_.resolve_definition(index, 0);
    }
    for (std::size_t index = 0; index < description_.searches.size(); ++index) {
      resolver_.resolve_search(index, 0);
      Optional& within = description_.searches[index].within;
      if (within && index > 0) fail(within->at, "'within' belongs to the main rules");
      if (within) resolve(*within, Span::one_query);
    }
    resolve_output(description_.output, Span::one_case, true);
    description_.frame_size = frame_.size;
  }

 private:
  [[noreturn]] void fail(Offset at, std::string_view message) const {
    description_.source->fail(at, message);
  }

  void require_span(const Usage& usage, Offset at, Span allowed) const {
    if (usage.uses_free) {
      fail(at, "only rules know of 'free'; elsewhere use 'inside' and the board");
    }
    if (usage.span > allowed) {
      fail(at, "this depends on a query, so it belongs under 'for each query:'");
    }
  }

  void resolve(Expression& expression, Span allowed) {
    require_span(resolver_.resolve(expression, frame_), expression.at, allowed);
  }

  void resolve(Bounds& bounds, Span allowed) {
    resolve(bounds.least, allowed);
    resolve(bounds.most, allowed);
  }

  void resolve(Domain& domain) {
    if (domain.bounds) resolve(*domain.bounds, Span::one_case);
    if (domain.choices) resolve(*domain.choices, Span::one_case);
  }

  void resolve_facts() {
    for (Bounds& side : description_.shape.sides) resolve(side, Span::one_case);
    for (Layer& layer : description_.layers) {
      if (layer.domain) resolve(*layer.domain);
    }
    for (Occurrence& occurrence : description_.occurrences) {
      resolve(occurrence.cells, Span::one_case);
      resolve(occurrence.times);
    }
    if (description_.border) resolve(*description_.border, Span::one_case);
    for (Variable& variable : description_.variables) {
      const Span span = variable.scope == Scope::one_query ? Span::one_query : Span::one_case;
      if (variable.length) resolve(*variable.length, span);
      if (variable.bounds) resolve(*variable.bounds, span);
      if (variable.spelling) resolve(*variable.spelling, span);
    }
    for (Expression& promise : description_.promises) resolve(promise, Span::one_query);
  }

  void resolve_counts(std::vector<LayoutPart>& parts) {
    for (LayoutPart& part : parts) {
      if (part.count) resolve(*part.count, Span::one_query);
      resolve_counts(part.body);
      has_queries_ = has_queries_ || part.kind == LayoutPart::Kind::queries;
    }
  }

  /// The checker takes the output piece by piece, so it can follow a route in a query only if
  /// `for each query:` is at the top.
  void require_fitting(const OutputStatement& statement) const {
    if ((statement.kind == Kind::print || statement.kind == Kind::write) && description_.call) {
      fail(statement.at, "a 'call' gives its answer with 'return'");
    }
    if (statement.kind == Kind::return_ && !description_.call) {
      fail(statement.at, "'return' belongs to a 'call'; write 'print'");
    }
  }

  void resolve_output(std::vector<OutputStatement>& statements, Span span, bool may_have_route,
                      bool is_top = true) {
    for (OutputStatement& statement : statements) {
      require_fitting(statement);
      if (statement.kind == Kind::for_each_query) {
        if (!has_queries_ || span == Span::one_query) {
          fail(statement.at, has_queries_ ? "this is inside 'for each query:' already"
                                          : "the input has no 'queries'");
        }
        resolve_output(statement.body, Span::one_query, is_top, false);
        continue;
      }
      if (Usage usage; statement.kind == Kind::for_ &&
                       resolver_.resolve_route(statement.values.front(), frame_, usage)) {
        if (!may_have_route || description_.call) {
          fail(statement.at, "a route cannot be checked in this place");
        }
        require_span(usage, statement.at, span);
        statement.kind = Kind::for_route;
        description_.searches.front().is_route_printed = true;
      } else {
        for (Expression& value : statement.values) resolve(value, span);
      }
      const bool is_loop = !statement.variable.empty();
      if (is_loop) statement.slot = frame_.add(statement.variable);
      resolve_output(statement.body, span, may_have_route && statement.kind != Kind::for_route,
                     false);
      if (is_loop) frame_.names.pop_back();
      resolve_output(statement.otherwise, span, may_have_route, false);
    }
  }

  Description& description_;
  Resolver resolver_;
  FrameNames frame_;
  bool has_queries_ = false;
};

}  // namespace

void resolve_names(Description& description) { TopLevel(description).run(); }

}  // namespace gridproof::language
