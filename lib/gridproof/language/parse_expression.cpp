#include "gridproof/language/parse_expression.hpp"

#include <algorithm>
#include <array>

#include "gridproof/core/text.hpp"

namespace gridproof::language {
namespace {

/// From the loosest to the tightest.
constexpr std::array<std::array<std::string_view, 3>, 6> binary_levels{
    {{"|"}, {"^"}, {"&"}, {"<<", ">>"}, {"+", "-"}, {"*", "//", "%"}}};
constexpr std::array<std::string_view, 8> comparisons{
    "==", "!=", "<=", ">=", "<", ">", "in", "not in"};

class Parser {
 public:
  explicit Parser(Cursor& cursor, int depth = 0) : cursor_(cursor), depth_(depth) {}

  Expression expression() {
    const Nesting nesting(*this);
    Expression chosen = disjunction();
    const Cursor before = cursor_;
    if (!cursor_.take("if")) return chosen;
    Expression condition = disjunction();
    if (!cursor_.take("else")) {
      if (depth_ > 1) cursor_.fail("'else'");
      cursor_ = before;
      return chosen;
    }
    return node(Op::choice, before.offset(), std::move(condition), std::move(chosen), expression());
  }

 private:
  struct Nesting {
    explicit Nesting(Parser& owner) : parser(owner) {
      if (++parser.depth_ > deepest_nesting) parser.fail_too_deep(parser.cursor_.offset());
    }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { --parser.depth_; }

    Parser& parser;
  };

  [[noreturn]] void fail_too_deep(Offset at) const {
    cursor_.source().fail(at, "this expression is nested too deeply; name a part of it with 'let'");
  }

  void add(Expression& parent, Expression operand) const {
    parent.height = std::max(parent.height, operand.height + 1);
    if (parent.height > deepest_nesting) fail_too_deep(parent.at);
    parent.operands.push_back(std::move(operand));
  }

  template <class... Operands>
  Expression node(Op op, Offset at, Operands... operands) const {
    Expression parent{op, at};
    parent.operands.reserve(sizeof...(operands));
    (add(parent, std::move(operands)), ...);
    return parent;
  }

  template <class... Operands>
  Expression operation(std::string_view sign, Offset at, Operands... operands) const {
    Expression parent = node(Op::builtin, at, std::move(operands)...);
    parent.builtin = find_builtin(Form::symbol, sign);
    return parent;
  }

  template <class Signs>
  std::string_view take_one_of(const Signs& signs) {
    const auto sign = std::ranges::find_if(
        signs, [&](std::string_view each) { return !each.empty() && cursor_.take(each); });
    return sign != signs.end() ? *sign : "";
  }

  Expression disjunction() {
    Expression left = conjunction();
    for (Offset at = cursor_.offset(); !cursor_.sees("or none") && cursor_.take("or");
         at = cursor_.offset()) {
      left = node(Op::logical_or, at, std::move(left), conjunction());
    }
    return left;
  }

  Expression conjunction() {
    Expression left = negation();
    for (Offset at = cursor_.offset(); cursor_.take("and"); at = cursor_.offset()) {
      left = node(Op::logical_and, at, std::move(left), negation());
    }
    return left;
  }

  Expression negation() {
    const Offset at = cursor_.offset();
    if (!cursor_.take("not")) return comparison();
    const Nesting nesting(*this);
    return operation("not", at, negation());
  }

  Expression comparison() {
    const Offset start = cursor_.offset();
    Expression first = binary(0);
    const auto comes_next = [&](std::string_view sign) { return cursor_.sees(sign); };
    if (std::ranges::none_of(comparisons, comes_next)) return first;
    Expression chain = node(Op::chain, start, std::move(first));
    while (!cursor_.sees("in any order")) {
      const Offset at = cursor_.offset();
      const std::string_view sign = take_one_of(comparisons);
      if (sign.empty()) break;
      add(chain, operation(sign, at, binary(0)));
    }
    if (chain.operands.size() == 1) return std::move(chain.operands[0]);
    if (chain.operands.size() > 2) return chain;
    Expression& test = chain.operands[1];
    return operation(test.builtin->name, test.at, std::move(chain.operands[0]),
                     std::move(test.operands[0]));
  }

  Expression binary(std::size_t level) {
    if (level == binary_levels.size()) return unary();
    for (Expression left = binary(level + 1);;) {
      const Offset at = cursor_.offset();
      const std::string_view sign = take_one_of(binary_levels.at(level));
      if (sign.empty()) return left;
      left = operation(sign, at, std::move(left), binary(level + 1));
    }
  }

  Expression unary() {
    Offset at = cursor_.offset();
    if (const std::string_view sign = take_one_of(std::array<std::string_view, 3>{"-", "~", "+"});
        !sign.empty()) {
      const Nesting nesting(*this);
      return sign == "+" ? unary() : operation(sign == "-" ? "unary -" : "unary ~", at, unary());
    }
    Expression base = postfix();
    at = cursor_.offset();
    if (!cursor_.take("**")) return base;
    const Nesting nesting(*this);
    return operation("**", at, std::move(base), unary());
  }

  Expression postfix() {
    for (Expression left = atom();;) {
      const Offset at = cursor_.offset();
      if (cursor_.take("[")) {
        left = operation("[]", at, std::move(left), expression());
        if (cursor_.sees(",")) cursor_.fail("one index, such as the point (row, col)");
        cursor_.expect("]");
      } else if (cursor_.take(".")) {
        const Token name = cursor_.expect(TokenKind::name, "a name such as 'row'");
        left = node(cursor_.sees("(") ? Op::method : Op::attribute, name.at, std::move(left));
        left.name = name.spelling;
        if (left.op == Op::method) arguments(left);
      } else {
        return left;
      }
    }
  }

  void arguments(Expression& call) {
    cursor_.expect("(");
    items(")", [&] {
      if (!cursor_.sees_second("=")) return add(call, item_or_comprehension());
      const Token name = cursor_.expect(TokenKind::name, "'key' or 'default'");
      cursor_.expect("=");
      Expression keyword = node(Op::keyword, name.at, expression());
      keyword.name = name.spelling;
      add(call, std::move(keyword));
    });
  }

  template <class Read>
  void items(std::string_view close, Read read) {
    while (!cursor_.take(close)) {
      read();
      if (!cursor_.sees(close) && !cursor_.take(",")) cursor_.fail(formatted("',' or '{}'", close));
    }
  }

  Expression item_or_comprehension() {
    Expression item = expression();
    if (!cursor_.sees("for")) return item;
    const Offset at = cursor_.offset();
    return node(Op::comprehension, at, clauses(std::move(item)));
  }

  Expression clauses(Expression item) {
    const Nesting nesting(*this);
    const Offset at = cursor_.offset();
    if (cursor_.take("if")) {
      Expression condition = disjunction();
      return node(Op::filter, at, std::move(condition), clauses(std::move(item)));
    }
    if (!cursor_.take("for")) return item;
    const Token variable = cursor_.expect(TokenKind::name, "the name of the loop's variable");
    cursor_.expect("in");
    Expression range = disjunction();
    Expression loop = node(Op::loop, variable.at, std::move(range), clauses(std::move(item)));
    loop.name = variable.spelling;
    return loop;
  }

  Expression bracketed(Op op, Offset at, std::string_view close) {
    Expression whole{op, at};
    bool is_comprehension = false;
    items(close, [&] {
      Expression item = expression();
      is_comprehension = whole.operands.empty() && cursor_.sees("for");
      add(whole, is_comprehension ? node(Op::comprehension, at, clauses(std::move(item)))
                                  : std::move(item));
      if (is_comprehension && !cursor_.sees(close)) cursor_.fail(excerpt(close));
    });
    if (is_comprehension && op == Op::set) {
      whole.op = Op::builtin;
      whole.builtin = find_builtin(Form::function, "set");
      return whole;
    }
    if (is_comprehension || (op == Op::builtin && whole.operands.size() == 1)) {
      return std::move(whole.operands[0]);
    }
    if (op == Op::builtin) whole.builtin = find_builtin(Form::symbol, "(,)");
    return whole;
  }

  Expression atom() {
    const Offset at = cursor_.offset();
    if (cursor_.take("(")) return bracketed(Op::builtin, at, ")");
    if (cursor_.take("[")) return bracketed(Op::list, at, "]");
    if (cursor_.take("{")) return bracketed(Op::set, at, "}");
    if (cursor_.sees(TokenKind::number)) return number(cursor_.expect(TokenKind::number, ""));
    if (cursor_.sees(TokenKind::text)) return {.at = at, .value = cursor_.expect_text("")};
    if (cursor_.sees(TokenKind::format)) return format(cursor_.expect(TokenKind::format, ""));
    const Cursor before = cursor_;
    const Token name = cursor_.expect(TokenKind::name, "a value");
    if (is_reserved(name.spelling)) before.fail("a value");
    Expression named{cursor_.sees("(") ? Op::call : Op::name, at, name.spelling};
    if (named.op == Op::call) arguments(named);
    return named;
  }

  [[nodiscard]] Expression number(const Token& token) const {
    std::string digits(token.spelling);
    std::erase(digits, '_');
    const auto number = parse_number<Number>(digits);
    if (!number || *number == infinity) {
      cursor_.source().fail(token.at, formatted("expected a whole number below 2**63 - 1, found {}",
                                                excerpt(token.spelling)));
    }
    return {.at = token.at, .value = *number};
  }

  [[nodiscard]] Expression format(const Token& token) const {
    Expression whole{Op::format, token.at};
    for (std::string_view rest = token.spelling; !rest.empty();) {
      const bool is_doubled = rest.starts_with("{{") || rest.starts_with("}}");
      const std::size_t length = is_doubled ? 1 : std::min(rest.find_first_of("{}"), rest.size());
      if (length > 0) {
        add(whole, {.at = token.at, .value = unescaped(rest.substr(0, length))});
        rest.remove_prefix(is_doubled ? 2 : length);
        continue;
      }
      std::size_t close = 0;
      for (int open = 0; close < rest.size(); ++close) {
        open += static_cast<int>(rest[close] == '{') - static_cast<int>(rest[close] == '}');
        if (open <= 0) break;
      }
      if (close == 0 || close == rest.size()) {
        cursor_.source().fail(
            token.at, "a brace in this f-string has no partner; write {{ or }} for a brace itself");
      }
      const Line field = tokens_of(cursor_.source(), rest.substr(1, close - 1));
      Cursor cursor(cursor_.source(), field);
      add(whole, Parser(cursor, depth_).expression());
      if (!cursor.at_end()) cursor.fail("'}'");
      rest.remove_prefix(close + 1);
    }
    return whole;
  }

  Cursor& cursor_;
  int depth_;
};

}  // namespace

Expression parse_expression(Cursor& cursor) { return Parser(cursor).expression(); }

bool is_reserved(std::string_view word) {
  constexpr std::array<std::string_view, 10> words{"and",  "or",  "not",   "in",   "if",
                                                   "else", "for", "costs", "then", "until"};
  return std::ranges::count(words, word) > 0;
}

}  // namespace gridproof::language
