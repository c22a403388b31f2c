#include "gridproof/core/input_text.hpp"

#include <algorithm>
#include <utility>

#include "gridproof/core/board_text.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

/// Whether the line holds a word of some language, rather than cells or numbers.
bool reads_as_prose(std::string_view line, const Alphabet& alphabet) {
  if (is_digit(line.front()) || line.front() == '-') return false;
  int letters = 0;
  for (const char c : line) {
    letters = (is_letter(c) || !is_ascii(c)) && alphabet.read(c) == 0 ? letters + 1 : 0;
    if (letters == 3) return true;
  }
  return false;
}

void settle_doubt(const Problem& problem, Case& item) {
  const auto doubt = std::exchange(item.doubt, nullptr);
  if (problem.same_result == nullptr ||
      !problem.same_result(problem.puzzle(item, 0), problem.puzzle(doubt->other_reading, 0))) {
    throw InputError(doubt->error);
  }
}

/// Reads what stands between the cases of a file.
class Frame {
 public:
  Frame(TextReader& reader, Framing framing) : reader_(reader), framing_(framing) {
    if (framing.counted) announced_ = reader.read_integer("the number of cases", 0, unlimited);
  }

  bool has_case(std::int64_t number) {
    if (framing_.counted) {
      if (number > announced_) {
        return close(formatted("the end of the file after {}", counted(announced_, "case")));
      }
      if (reader_.at_end()) reader_.fail(formatted("case {} of {}", number, announced_));
    } else if (framing_.closing_zeros > 0 && skip_zeros(reader_, framing_.closing_zeros)) {
      return close("the end of the file after the closing zeros");
    } else if (number > 1 && reader_.at_end()) {
      if (framing_.closing_zeros > 0) {
        reader_.note(reader_.position(), "the closing line of zeros is missing");
      }
      return false;
    }
    return true;
  }

 private:
  bool close(std::string_view expected) {
    if (!reader_.at_end()) reader_.fail(expected);
    return false;
  }

  TextReader& reader_;
  Framing framing_;
  std::int64_t announced_ = 0;
};

}  // namespace

void skip_title(TextReader& reader, const Alphabet& alphabet) {
  if (reader.at_end() || !reads_as_prose(*reader.peek_line(), alphabet)) return;
  const std::string title(trim_right(*reader.peek_line()));
  for (std::size_t distance = 1; const auto line = reader.look_ahead(distance); ++distance) {
    const std::string_view text(std::ranges::find_if_not(*line, is_gap), line->end());
    if (text.empty() || is_wrapping(text) || reads_as_prose(text, alphabet)) continue;
    const std::string_view start = text.substr(0, 2);
    const bool is_twin_row =
        trim_right(*line).size() == title.size() && std::ranges::none_of(trim_right(*line), is_gap);
    if (!is_twin_row &&
        (is_digit(start.front()) || (is_letter(start.front()) && is_digit(start.back())))) {
      reader.note(reader.position(), "skipped the title " + excerpt(title));
      while (distance-- > 0) reader.read_line();
    }
    return;
  }
}

void for_each_case(const Problem& problem, TextReader& reader,
                   const std::function<void(std::int64_t, Case&, Position)>& visit) {
  if (!problem.framing.is_free_form) skip_title(reader, problem.alphabet);
  Frame frame(reader, problem.framing);
  for (std::int64_t number = 1; frame.has_case(number); ++number) {
    const Position start = reader.position();
    try {
      Case item = problem.read_case(reader, problem.alphabet);
      if (item.doubt) settle_doubt(problem, item);
      visit(number, item, start);
    } catch (const LimitError& error) {
      throw InputError(formatted("{}: {}", reader.where(start), error.what()));
    }
  }
}

Input read_input(const Problem& problem, TextReader& reader) {
  Input input;
  for_each_case(problem, reader,
                [&](std::int64_t, Case& item, Position) { input.push_back(std::move(item)); });
  return input;
}

void write_opening(std::string& text, Framing framing, std::int64_t case_count) {
  if (framing.counted) append(text, "{}\n", case_count);
}

void write_case(std::string& text, const Problem& problem, const Case& item, bool is_first) {
  if (problem.framing.spaced && !is_first) text += '\n';
  problem.write_case(text, problem.alphabet, item);
}

void write_closing(std::string& text, Framing framing) {
  for (int zeros = framing.closing_zeros; zeros > 0; --zeros) text += zeros > 1 ? "0 " : "0\n";
}

std::string write_input(const Problem& problem, std::span<const Case> input) {
  std::string text;
  write_opening(text, problem.framing, std::ssize(input));
  for (const Case& item : input) write_case(text, problem, item, &item == input.data());
  write_closing(text, problem.framing);
  return text;
}

}  // namespace gridproof
