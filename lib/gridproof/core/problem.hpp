#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridproof/core/alphabet.hpp"
#include "gridproof/core/case.hpp"
#include "gridproof/core/judge_facts.hpp"
#include "gridproof/core/limits.hpp"
#include "gridproof/core/text_reader.hpp"
#include "gridproof/core/tokens.hpp"

namespace gridproof {

enum class Question { cheapest_route, count_shortest_routes, count_simple_routes };

/// How a file says where its cases end.
struct Framing {
  /// The file starts with the number of cases.
  bool counted = false;
  /// The file ends with this many zeros.
  int closing_zeros = 0;
  /// An empty line stands between the cases.
  bool spaced = false;
  /// The file is one case, and `read_case` sees all of it, with any title and blank lines.
  bool is_free_form = false;
};

/// A case with its answers, one for each query.
struct SolvedCase {
  /// 1-based.
  std::int64_t number = 1;
  const Case& item;
  std::span<const Answer> answers;
};

/// A cell of the route that a solver printed, with the line that names it.
struct ClaimedCell {
  Cell cell;
  std::int64_t line = 0;
};

/// A command-line option that changes a problem's rules.
struct RuleOption {
  std::string_view name;
  /// Empty for a switch.
  std::string_view value_name;
  std::string_view help;
};
/// The values given for each option; a switch has one empty value.
using RuleValues = std::map<std::string, std::vector<std::string>, std::less<>>;

struct Statement {
  std::string_view title;
  std::string_view rules;
  std::string_view input;
  std::string_view output;
};

/// A puzzle together with a judge's way of writing it down. Every command works from this alone.
struct Problem {
  std::string_view name;
  /// Of the name by which the problem was found.
  JudgeFacts judge = {};
  std::vector<Alias> aliases = {};
  Statement statement;

  Ruleset rules = {};
  Question question = Question::cheapest_route;
  /// Counts are given modulo this, unless it is 0.
  std::uint64_t modulus = 0;

  Alphabet alphabet = {};
  Limits limits;
  Framing framing = {};
  std::function<Case(TextReader&, const Alphabet&)> read_case;
  std::function<void(std::string&, const Alphabet&, const Case&)> write_case;
  std::function<void(std::string&, const SolvedCase&)> write_answers;
  /// Present where the output holds a route: picks its cells out of one case's output. The rest
  /// of the output is judged against what `write_answers` prints for that route.
  std::function<std::vector<ClaimedCell>(Tokens, const Case&)> read_route = {};

  std::vector<RuleOption> options = {};
  /// Present with `options`: the problem under other values.
  std::function<Problem(const RuleValues&)> configure = {};
  /// Why no input can be written under these options; empty if one can.
  std::string unwritable = {};
  /// Whether two readings of a text give the caller the same result. Without it, every text that
  /// has two readings is refused.
  bool (*same_result)(const Puzzle&, const Puzzle&) = nullptr;

  [[nodiscard]] const Ruleset& rules_of(const Case& item) const {
    return item.own_rules ? *item.own_rules : rules;
  }
  [[nodiscard]] Puzzle puzzle(const Case& item, std::size_t query) const {
    return {rules_of(item), item.board, item.queries[query]};
  }
  [[nodiscard]] bool counts() const { return question != Question::cheapest_route; }
};

}  // namespace gridproof
