#include "gridproof/output/printer.hpp"

namespace gridproof::language {
namespace {

using Kind = OutputStatement::Kind;

class Printer {
 public:
  Printer(Solution& solution, Frame& frame)
      : solution_(solution), evaluator_(solution.evaluator()), frame_(frame) {}

  Printed print(std::span<const OutputStatement> statements) && {
    run(statements);
    return std::move(printed_);
  }

 private:
  void run(std::span<const OutputStatement> statements) {
    for (const OutputStatement& statement : statements) {
      if (has_returned_) return;
      evaluator_.budget().spend();
      evaluator_.at(statement.at, [&] { run(statement); });
    }
  }

  void run(const OutputStatement& statement) {
    switch (statement.kind) {
      case Kind::print:
      case Kind::write: return write(statement);
      case Kind::return_: return give_back(statement);
      case Kind::if_:
        return run(evaluator_.holds(statement.values[0], frame_) ? statement.body
                                                                 : statement.otherwise);
      case Kind::for_each_query:
        for (std::size_t query = 0; query < evaluator_.instance().queries.size(); ++query) {
          solution_.enter_query(query);
          run(statement.body);
        }
        return;
      default: break;
    }
    const auto run_body = [&](const Value& item) {
      frame_.slots[statement.slot] = item;
      run(statement.body);
      return !has_returned_;
    };
    if (statement.kind == Kind::for_) {
      evaluator_.for_each_in(statement.values[0], frame_, std::cref(run_body));
      return;
    }
    if (!printed_.listing) printed_.listing = {&statement, printed_.text.size(), frame_};
    if (const FoundRoute* const route = solution_.route()) {
      for (const RouteStep& step : route->steps) run_body(value_of(step));
    }
  }

  void write(const OutputStatement& statement) {
    for (const Expression& value : statement.values) {
      if (&value != statement.values.data()) printed_.text += ' ';
      evaluator_.write(value, frame_, printed_.text);
    }
    if (statement.kind == Kind::print) printed_.text += '\n';
  }

  void give_back(const OutputStatement& statement) {
    const Value value = evaluator_.evaluate(statement.values[0], frame_);
    append_json(printed_.text, value, evaluator_.notation());
    printed_.text += '\n';
    has_returned_ = true;
    if (!statement.is_in_any_order) return;
    std::vector<std::string>& items = printed_.unordered.emplace();
    for (const Value& item : value.items()) {
      append_json(items.emplace_back(), item, evaluator_.notation());
    }
  }

  Solution& solution_;
  Evaluator& evaluator_;
  Frame& frame_;
  Printed printed_;
  bool has_returned_ = false;
};

}  // namespace

std::vector<Segment> segments_of(const Description& description, const Instance& instance) {
  std::vector<Segment> segments;
  const std::vector<OutputStatement>& output = description.output;
  for (auto first = output.begin(); first != output.end();) {
    const auto queries =
        std::ranges::find(first, output.end(), Kind::for_each_query, &OutputStatement::kind);
    if (queries != first) segments.push_back({{first, queries}});
    if (queries == output.end()) break;
    for (std::size_t query = 0; query < instance.queries.size(); ++query) {
      segments.push_back({queries->body, query});
    }
    first = queries + 1;
  }
  return segments;
}

const Expression* printed_count(std::span<const OutputStatement> statements) {
  if (statements.size() != 1 || statements[0].values.size() != 1 || !statements[0].body.empty()) {
    return nullptr;
  }
  const Expression& value = statements[0].values[0];
  const bool is_remainder = value.op == Op::builtin && value.builtin->builtin == Builtin::remainder;
  const Expression& count = is_remainder ? value.operands[0] : value;
  return count.op == Op::result && count.result->result == Result::ways ? &value : nullptr;
}

Printed print_segment(Solution& solution, const Segment& segment) {
  Frame frame = solution.evaluator().top_frame();
  Printed printed = Printer(solution, frame).print(segment.statements);
  const Description& description = solution.evaluator().description();
  if (description.call && printed.text.empty()) {
    description.source->fail(segment.statements.back().at, "the output ends without a 'return'");
  }
  return printed;
}

std::string print_step(Solution& solution, RouteListing& listing, const RouteStep& step) {
  listing.frame.slots[listing.loop->slot] = value_of(step);
  return Printer(solution, listing.frame).print(listing.loop->body).text;
}

std::string print_case(Solution& solution) {
  const Description& description = solution.evaluator().description();
  return description.output.empty() ? "" : print_segment(solution, {description.output}).text;
}

}  // namespace gridproof::language
