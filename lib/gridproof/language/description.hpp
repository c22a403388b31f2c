#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gridproof/core/judge_facts.hpp"
#include "gridproof/language/expression.hpp"

/// What a `.problem` file says, as a tree. docs/descriptions.md is the reference.
namespace gridproof::language {

using Optional = std::optional<Expression>;

struct Bounds {
  Expression least;
  Expression most;
};

/// The values that something may take: a range, or else the items of a list or a text.
struct Domain {
  std::optional<Bounds> bounds = {};
  Optional choices = {};
};

/// `board`, or a `layer`.
struct Layer {
  std::string_view name;
  Offset at = 0;
  /// Absent where the cells hold nothing.
  std::optional<Domain> domain = {};
  bool is_distinct = false;
  /// The symbols; empty for a layer of numbers.
  std::string symbols = {};
  /// If not empty, what is written in place of `#`. No statement says so.
  std::string wall_spelling = {};
};

enum class Axis { rows, cols, floors };

struct Shape {
  /// By axis. A square has the same for rows and columns.
  std::vector<Bounds> sides = {};
  bool is_square = false;

  [[nodiscard]] bool has_floors() const { return sides.size() == 3; }
  /// A size that is written as one number.
  [[nodiscard]] std::optional<Number> fixed_side(std::size_t axis) const {
    const auto& [least, most] = sides[axis];
    const bool is_fixed = least.op == Op::literal && most.op == Op::literal &&
                          least.value.is_number() && least.value == most.value;
    return is_fixed ? std::optional(least.value.number()) : std::nullopt;
  }
};

struct Occurrence {
  Expression cells;
  Domain times;
  bool may_be_absent = false;
};

/// Where a variable gets its value.
enum class Scope { unread, one_case, one_query };

struct Variable {
  enum class Kind { number, word, point };

  Kind kind = Kind::number;
  std::string_view name;
  Offset at = 0;
  /// Of a list.
  Optional length = {};
  /// Of a number, or of the length of a word.
  std::optional<Bounds> bounds = {};
  /// A word's symbols, or the list of the words that it may be.
  Optional spelling = {};
  Scope scope = Scope::unread;
};

/// One item of a line of the input, or one argument of a call.
struct Item {
  enum class Kind { text, size, variable, row, col, floor, chess, layer };

  Kind kind = Kind::text;
  Offset at = 0;
  std::string_view name = {};
  std::string text = {};
  /// Of the variable or the layer; or the Axis of a size.
  std::size_t index = 0;
  /// For a layer: `spaced`, or `as chars`; and the symbol of `or "."`.
  bool is_spaced = false;
  bool is_split = false;
  std::optional<char> fill = {};
};

/// A line of the input's layout, or a block that repeats.
struct LayoutPart {
  enum class Kind { line, cases, queries, list };

  Kind kind = Kind::line;
  Offset at = 0;
  std::vector<Item> items = {};
  Optional count = {};
  /// What ends the block; empty for the end of the file.
  std::optional<std::string> until = {};
  bool is_spaced = false;
  std::vector<LayoutPart> body = {};
};

struct Call {
  std::string_view function;
  std::vector<Item> arguments = {};
  bool is_in_place = false;
};

/// Some cells: those that `cells` names, or all, that meet `condition`.
struct Place {
  Optional cells = {};
  Optional condition = {};
};

struct Assignment {
  std::string_view name;
  Offset at = 0;
  Expression value;
  /// Among the states of the search.
  std::size_t index = 0;
};

struct Effects {
  Optional cost = {};
  std::vector<Assignment> assignments = {};
};

struct Start {
  Place place;
  Effects effects;
};

struct MoveRule {
  enum class Kind { step, slide, jump };

  Kind kind = Kind::step;
  Offset at = 0;
  /// The directions, or the points of a jump.
  Expression targets = {};
  /// The `N` of `up to`, or the `until` of a slide.
  Optional reach = {};
  Optional condition = {};
  Effects effects = {};
};

/// What some rules read. If that is no more of a cell than what the board holds there, they can be
/// worked out once for each kind of cell.
struct Locality {
  /// They read nothing else of `here` or `there`, and neither `time` nor `free`.
  bool is_local = true;
  bool reads_here = false;
  bool reads_dir = false;
  /// They read nothing of the input but the two cells, and no parameter.
  bool is_constant = true;
  /// Points, or lists of them, with which a cell is compared. Each such cell is a kind of its own.
  std::vector<Expression> landmarks = {};
};

/// Facts about the rules of a search, from which a kernel is chosen.
struct Profile {
  Locality walls = {};
  Locality moves = {};
  /// What every move costs, if the text says so.
  std::optional<Number> uniform_cost = {};
  /// The text shows that no move costs less than nothing.
  bool has_no_gain = false;
  /// By move: all its steps in a line are alike; or the cost of a jump is a sum of a part for each
  /// end.
  std::vector<bool> is_repetitive = {};
};

struct Parameter {
  std::string_view name;
  Offset at = 0;
};

/// The rules of one graph.
struct Search {
  /// The first slots of its frame. The parameters follow, then the states, then loops' variables.
  enum Slot : std::size_t { here, there, dir, time, first_parameter };

  /// Empty for the main one.
  std::string_view name = {};
  /// Of its name, or of the first start of the main one.
  Offset at = 0;
  std::vector<Parameter> parameters = {};
  std::vector<Assignment> states = {};
  std::vector<Place> walls = {};
  std::vector<Start> starts = {};
  std::vector<Place> goals = {};
  std::vector<MoveRule> moves = {};
  Optional margin = {};
  Optional within = {};
  Objective objective = Objective::minimize_sum;
  bool wraps = false;
  bool forbids_revisits = false;
  bool accepts_any_route = false;
  /// Costs are the lengths of octile.hpp, and a diagonal step cuts no corner. No statement says so.
  bool is_octile = false;

  bool uses_time = false;
  std::size_t frame_size = 0;
  Span span = Span::one_case;
  /// The output lists the steps of its route.
  bool is_route_printed = false;
  /// Also tells the search from all others, for as long as something holds it.
  std::shared_ptr<const Profile> profile = {};

  [[nodiscard]] std::size_t first_state() const { return first_parameter + parameters.size(); }
};

/// A `let`.
struct Definition {
  std::string_view name;
  Offset at = 0;
  std::vector<Parameter> parameters = {};
  bool is_function = false;
  Expression body = {};

  std::size_t frame_size = 0;
  /// Given the same arguments.
  Span span = Span::forever;
  /// It has a loop, so that looking up an earlier call is quicker than making it again.
  bool is_worth_remembering = false;
};

struct OutputStatement {
  enum class Kind { print, write, return_, if_, for_, for_route, for_each_query };

  Kind kind = Kind::print;
  Offset at = 0;
  /// What is printed or returned, the condition, or what the loop runs through.
  std::vector<Expression> values = {};
  std::string_view variable = {};
  std::size_t slot = 0;
  bool is_in_any_order = false;
  bool is_elif = false;
  std::vector<OutputStatement> body = {};
  std::vector<OutputStatement> otherwise = {};
};

struct Sample {
  Offset at = 0;
  std::string input;
  std::string output;
};

struct OtherName {
  std::string name;
  /// Absent where they are the problem's.
  std::optional<JudgeFacts> limits = {};
  std::optional<Compare> compare = {};
};

struct Description {
  /// Names are views of it.
  std::shared_ptr<const Source> source;

  std::string title = {};
  std::string url = {};
  std::string about = {};
  std::vector<OtherName> aliases = {};
  JudgeFacts judge = {.compare = Compare::tokens};
  std::optional<std::array<std::string, 2>> files = {};
  std::vector<Sample> samples = {};

  Shape shape = {};
  /// The board comes first.
  std::vector<Layer> layers = {};
  std::vector<Occurrence> occurrences = {};
  Optional border = {};
  std::vector<Variable> variables = {};
  Number origin = 0;
  std::vector<Expression> promises = {};
  /// All of the above as they are written, for `list`.
  std::vector<std::string_view> fact_statements = {};

  std::vector<LayoutPart> layout = {};
  std::optional<Call> call = {};

  std::vector<Definition> definitions = {};
  /// The main one comes first.
  std::vector<Search> searches = std::vector<Search>(1);
  std::vector<OutputStatement> output = {};

  /// For the facts and the output.
  std::size_t frame_size = 0;
  std::size_t cache_size = 0;
};

/// Parses and checks a description. Throws a DescriptionError at its first fault.
Description read_description(std::string name, std::string text);

}  // namespace gridproof::language
