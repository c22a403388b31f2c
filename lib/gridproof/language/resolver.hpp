#pragma once

#include <limits>
#include <vector>

#include "gridproof/language/names.hpp"

namespace gridproof::language {

/// What the value of an expression depends on.
struct Usage {
  static constexpr std::size_t no_slot = std::numeric_limits<std::size_t>::max();

  Span span = Span::forever;
  /// The lowest slot of the frame that it reads and does not set itself.
  std::size_t outer_slot = no_slot;
  bool uses_free = false;
  bool has_loop = false;
  /// How deep evaluating it recurses, through definitions and searches.
  int depth = 0;

  void add(const Usage& other);
};

/// The local names of one frame, by slot. A slot with an empty name is out of sight.
struct FrameNames {
  std::vector<std::string_view> names = {};
  std::size_t size = 0;
  bool uses_time = false;

  std::size_t add(std::string_view name);
};

/// Resolves expressions, and the definitions and searches that they use.
class Resolver {
 public:
  explicit Resolver(Description& description);

  Usage resolve(Expression& expression, FrameNames& frame);
  /// `at` is where it is used.
  const Usage& resolve_definition(std::size_t index, Offset at);
  const Usage& resolve_search(std::size_t index, Offset at);

  /// The one use of `route` that a checker can follow. Returns false for any other expression.
  bool resolve_route(Expression& expression, const FrameNames& frame, Usage& usage);

 private:
  struct Progress {
    bool is_begun = false;
    std::optional<Usage> usage = {};
  };

  [[noreturn]] void fail(Offset at, std::string_view message) const {
    description_.source->fail(at, message);
  }
  [[nodiscard]] std::optional<Names::Declared> declared(const Expression& expression,
                                                        const FrameNames& frame) const;
  bool begin(Progress& progress, Offset at, std::string_view name) const;

  void identify(Expression& expression, FrameNames& frame);
  void identify_name(Expression& expression, FrameNames& frame);
  void identify_call(Expression& expression, FrameNames& frame);
  void identify_index(Expression& expression, const FrameNames& frame);
  bool identify_result(Expression& expression, const FrameNames& frame);
  Usage resolve_operands(Expression& expression, FrameNames& frame);
  Usage own_usage(const Expression& expression);
  Usage resolve_rules(Search& search);

  Description& description_;
  Names names_;
  std::vector<Progress> definitions_;
  std::vector<Progress> searches_;
  int depth_ = 0;
};

}  // namespace gridproof::language
