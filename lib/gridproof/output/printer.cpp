#include "gridproof/output/printer.hpp"

#include "gridproof/model/operations.hpp"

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
        return run(evaluator_.evaluate(statement.values[0], frame_).is_true()
                       ? statement.body
                       : statement.otherwise);
      case Kind::for_each_query:
        for (std::size_t query = 0; query < evaluator_.instance().queries.size(); ++query) {
          solution_.enter_query(query);
          run(statement.body);
        }
        return;
      default: break;
    }
    if (statement.kind == Kind::for_route && !printed_.listing) {
      printed_.listing = {&statement, printed_.text.size(), frame_};
    }
    const Value items = as_list(evaluator_.evaluate(statement.values[0], frame_));
    for (const Value& item : items.items()) {
      frame_.slots[statement.slot] = item;
      run(statement.body);
    }
  }

  void write(const OutputStatement& statement) {
    const std::size_t before = printed_.text.size();
    for (const Expression& value : statement.values) {
      if (&value != statement.values.data()) printed_.text += ' ';
      evaluator_.at(value.at, [&] {
        append_text(printed_.text, evaluator_.evaluate(value, frame_), evaluator_.notation());
      });
    }
    if (statement.kind == Kind::print) printed_.text += '\n';
    evaluator_.budget().spend(printed_.text.size() - before);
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
  std::string text;
  for (const Segment& segment :
       segments_of(solution.evaluator().description(), solution.evaluator().instance())) {
    if (segment.query) solution.enter_query(*segment.query);
    text += print_segment(solution, segment).text;
  }
  return text;
}

}  // namespace gridproof::language
