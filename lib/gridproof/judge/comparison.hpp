#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "gridproof/core/judge_facts.hpp"
#include "gridproof/core/tokens.hpp"
#include "gridproof/judge/verdict.hpp"

namespace gridproof {

struct Finding {
  Verdict verdict = Verdict::passed;
  /// One line, fit to print; empty for a pass.
  std::string message = {};
  /// The first wrong case and query, 0-based.
  std::size_t case_index = 0;
  std::size_t query_index = 0;
  /// Of the output, 1-based.
  std::int64_t line = 1;

  [[nodiscard]] bool passed() const { return verdict == Verdict::passed; }
};

/// A solver's route is legal and beats the reference, which means that gridproof is wrong.
struct ReferenceBeaten : std::logic_error {
  using std::logic_error::logic_error;
};

struct Conventions {
  Compare compare = Compare::exact;
  bool ignores_case = false;
};

/// The most bytes of output that are worth reading.
std::size_t output_limit(std::string_view expected);

/// Holds an output against the right text, piece by piece. It compares the values first, whatever
/// their layout, so that a presentation error means that all of them are right.
class Comparison {
 public:
  /// Whether a token, a word or a line that differs from the right one will do.
  using Tolerance = bool (*)(std::string_view found, std::string_view right);

  /// `expected` is one right output, which tells how its words are spelled and how long it is.
  Comparison(std::string_view output, std::string_view expected, Conventions conventions);
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;

  [[nodiscard]] std::string_view output() const { return output_; }
  /// What is yet to be compared.
  [[nodiscard]] const Tokens& rest() const { return rest_; }

  /// Compares the next values with `right`, which belongs to a case.
  std::optional<Finding> expect(std::size_t case_index, std::string right,
                                Tolerance tolerance = nullptr);
  /// Requires that nothing is left.
  [[nodiscard]] std::optional<Finding> expect_end() const;
  /// The same, and then judges the layout.
  [[nodiscard]] Finding finish() const;

 private:
  struct Piece {
    std::size_t case_index;
    std::string right;
    Tolerance tolerance;
  };

  [[nodiscard]] bool takes(const Piece& piece, std::string_view found,
                           std::string_view right) const;
  [[nodiscard]] Finding compare_lines(const std::vector<Piece>& pieces) const;
  [[nodiscard]] Finding compare_words(const std::vector<Piece>& pieces) const;

  std::string respelled_;
  std::string_view output_;
  Tokens rest_;
  Compare compare_;
  bool ignores_case_;
  bool is_cut_off_;
  std::vector<Piece> pieces_;
};

/// Its message starts with the case and the line.
Finding make_finding(Verdict verdict, std::size_t case_index, std::int64_t line,
                     std::string_view reason);
std::string_view without_byte_order_mark(std::string_view output);

}  // namespace gridproof
