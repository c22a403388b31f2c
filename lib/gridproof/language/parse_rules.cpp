#include "gridproof/language/parse.hpp"
#include "gridproof/language/parse_expression.hpp"

namespace gridproof::language {
namespace {

Place parse_place(Cursor& cursor) {
  Place place;
  if (!cursor.sees("if")) place.cells = parse_expression(cursor);
  if (cursor.take("if")) place.condition = parse_expression(cursor);
  return place;
}

Assignment parse_assignment(Cursor& cursor) {
  const Token name = parse_new_name(cursor);
  cursor.expect("=");
  return {name.spelling, name.at, parse_expression(cursor)};
}

/// `if`, `costs` and `then`, each at most once and in any order.
void parse_clauses(Cursor& cursor, Optional& condition, Effects& effects) {
  for (;;) {
    if (!condition && cursor.take("if")) {
      condition = parse_expression(cursor);
    } else if (!effects.cost && cursor.take("costs")) {
      effects.cost = parse_expression(cursor);
    } else if (effects.assignments.empty() && cursor.take("then")) {
      do {
        effects.assignments.push_back(parse_assignment(cursor));
      } while (cursor.take(","));
    } else if (cursor.at_end()) {
      return;
    } else {
      cursor.fail("'if', 'costs', 'then' or the end of the statement");
    }
  }
}

MoveRule parse_move(Cursor& cursor, MoveRule::Kind kind) {
  MoveRule move{kind, cursor.offset(), parse_expression(cursor)};
  if ((kind == MoveRule::Kind::step && cursor.take("up to")) ||
      (kind == MoveRule::Kind::slide && cursor.take("until"))) {
    move.reach = parse_expression(cursor);
  }
  parse_clauses(cursor, move.condition, move.effects);
  return move;
}

bool parse_setting(Cursor& cursor, Search& search) {
  if (cursor.take("margin")) {
    search.margin = parse_expression(cursor);
  } else if (cursor.take("within")) {
    search.within = parse_expression(cursor);
  } else if (cursor.take("wrap")) {
    search.wraps = true;
  } else if (cursor.take("no")) {
    cursor.expect("revisits");
    search.forbids_revisits = true;
  } else if (cursor.take("accept")) {
    cursor.expect("any route");
    search.accepts_any_route = true;
  } else if (cursor.take("minimize")) {
    if (!cursor.sees("sum") && !cursor.sees("max")) cursor.fail("'sum' or 'max'");
    search.objective = cursor.take("max") ? Objective::minimize_max : Objective::minimize_sum;
    cursor.take("sum");
  } else if (cursor.take("maximize")) {
    if (!cursor.sees("sum") && !cursor.sees("min")) cursor.fail("'sum' or 'min'");
    search.objective = cursor.take("min") ? Objective::maximize_min : Objective::maximize_sum;
    cursor.take("sum");
  } else {
    return false;
  }
  return true;
}

}  // namespace

bool parse_rule(Cursor& cursor, Search& search) {
  if (search.at == 0 && cursor.sees("start")) search.at = cursor.offset();
  if (cursor.take("wall")) {
    search.walls.push_back(parse_place(cursor));
  } else if (cursor.take("goal")) {
    search.goals.push_back(parse_place(cursor));
  } else if (cursor.take("state")) {
    do {
      search.states.push_back(parse_assignment(cursor));
    } while (cursor.take(","));
  } else if (cursor.take("start")) {
    Start& start = search.starts.emplace_back(Start{parse_place(cursor), {}});
    parse_clauses(cursor, start.place.condition, start.effects);
  } else if (cursor.take("move to")) {
    search.moves.push_back(parse_move(cursor, MoveRule::Kind::jump));
  } else if (cursor.take("move")) {
    search.moves.push_back(parse_move(cursor, MoveRule::Kind::step));
  } else if (cursor.take("slide")) {
    search.moves.push_back(parse_move(cursor, MoveRule::Kind::slide));
  } else {
    return parse_setting(cursor, search);
  }
  return true;
}

}  // namespace gridproof::language
