#include "gridproof/judge/comparison.hpp"

#include <algorithm>
#include <map>

#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

std::string_view take_word(std::string_view& text) {
  const auto* const first = std::ranges::find_if_not(text, is_space);
  const std::string_view word(first, std::find_if(first, text.end(), is_space));
  text = {word.end(), text.end()};
  return word;
}

std::string line_text(std::string_view line) {
  return line.empty() ? "a blank line" : excerpt(line);
}

std::string capitals(std::string_view word) {
  std::string text(word);
  for (char& c : text) c = is_lower(c) ? other_case(c) : c;
  return text;
}

/// Each word as the right output spells it. Any other can only be a route, which is in capitals.
std::string in_right_case(std::string_view output, std::string_view expected) {
  std::map<std::string, std::string_view> spellings;
  for (Tokens right(expected); !right.peek().empty(); right.next()) {
    if (is_letter(right.peek().front())) spellings.emplace(capitals(right.peek()), right.peek());
  }
  std::string text(output);
  for (Tokens tokens(output); !tokens.peek().empty(); tokens.next()) {
    const std::string word = capitals(tokens.peek());
    const auto known = spellings.find(word);
    text.replace(static_cast<std::size_t>(tokens.peek().data() - output.data()), word.size(),
                 known != spellings.end() ? known->second : word);
  }
  return text;
}

}  // namespace

std::size_t output_limit(std::string_view expected) {
  return (std::size_t{16} << 20) + 4 * expected.size();
}

Finding make_finding(Verdict verdict, std::size_t case_index, std::int64_t line,
                     std::string_view reason) {
  return {verdict, formatted("case {}, line {}: {}", case_index + 1, line, reason), case_index, 0,
          line};
}

std::string_view without_byte_order_mark(std::string_view output) {
  return output.substr(output.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

Comparison::Comparison(std::string_view output, std::string_view expected, Conventions conventions)
    : respelled_(conventions.ignores_case ? in_right_case(output, expected) : ""),
      output_(without_byte_order_mark(conventions.ignores_case ? respelled_ : output)),
      rest_(output_),
      compare_(conventions.compare),
      ignores_case_(conventions.ignores_case),
      is_cut_off_(output_.size() > output_limit(expected)) {}

bool Comparison::takes(const Piece& piece, std::string_view found, std::string_view right) const {
  return found == right || (ignores_case_ && capitals(found) == capitals(right)) ||
         (piece.tolerance != nullptr && piece.tolerance(found, right));
}

std::optional<Finding> Comparison::expect(std::size_t case_index, std::string right_text,
                                          Tolerance tolerance) {
  const Piece& piece = pieces_.emplace_back(Piece{case_index, std::move(right_text), tolerance});
  Tokens matched = rest_;
  std::int64_t matched_line = 0;
  for (Tokens right(piece.right); !right.peek().empty(); right.next(), rest_.next()) {
    if (takes(piece, rest_.peek(), right.peek())) {
      matched = rest_;
      matched_line = right.line_number();
      continue;
    }
    // A line that stops short is at fault itself, not the one after it.
    const Tokens& culprit = matched_line == right.line_number() ? matched : rest_;
    return make_finding(
        Verdict::wrong_answer, case_index, culprit.line_number(),
        formatted("expected {}, found {}", excerpt(right.line()),
                  culprit.peek().empty() ? "the end of the output" : excerpt(culprit.line())));
  }
  return std::nullopt;
}

std::optional<Finding> Comparison::expect_end() const {
  if (rest_.peek().empty() && !is_cut_off_) return std::nullopt;
  return make_finding(Verdict::wrong_answer, pieces_.empty() ? 0 : pieces_.back().case_index,
                      rest_.line_number(),
                      "expected the end of the output, found " +
                          (is_cut_off_ ? "megabytes more" : excerpt(rest_.line())));
}

Finding Comparison::finish() const {
  if (auto finding = expect_end()) return *finding;
  // A piece that does not end its line shares it with the next.
  std::vector<Piece> lines;
  for (const Piece& piece : pieces_) {
    if (lines.empty() || lines.back().right.ends_with('\n')) {
      lines.push_back({piece.case_index, "", piece.tolerance});
    }
    lines.back().right += piece.right;
  }
  return compare_ == Compare::exact ? compare_lines(lines) : compare_words(lines);
}

Finding Comparison::compare_words(const std::vector<Piece>& pieces) const {
  std::string_view rest = output_;
  for (const Piece& piece : pieces) {
    std::string_view right_text = piece.right;
    for (auto right = take_word(right_text); !right.empty(); right = take_word(right_text)) {
      const std::string_view found = take_word(rest);
      if (takes(piece, found, right)) continue;
      return make_finding(
          Verdict::wrong_answer, piece.case_index,
          1 + std::count(output_.data(), found.data(), '\n'),
          formatted("expected the word {}, found {}", excerpt(right), excerpt(found)));
    }
  }
  return {};
}

Finding Comparison::compare_lines(const std::vector<Piece>& pieces) const {
  std::string_view rest = output_;
  std::int64_t line = 1;
  for (const Piece& piece : pieces) {
    for (std::string_view right_text = piece.right; !right_text.empty(); ++line) {
      const std::string_view right = trim_right(take_line(right_text));
      const std::string_view found = trim_right(take_line(rest));
      if (takes(piece, found, right)) continue;
      return make_finding(Verdict::presentation_error, piece.case_index, line,
                          formatted("right values in the wrong layout: expected {}, found {}",
                                    line_text(right), line_text(found)));
    }
  }
  return {};
}

}  // namespace gridproof
