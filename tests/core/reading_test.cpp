#include <sstream>

#include <boost/algorithm/string.hpp>
#include <boost/test/unit_test.hpp>

#include "catalog.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/instance/read_input.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace gridproof::language;

namespace {

using boost::replace_all_copy;

/// A field for each number or square, and for each cell of a row.
std::string as_spreadsheet(const std::string& text, char separator) {
  std::string sheet;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line); sheet += '\n') {
    const bool has_digit = line.find_first_of("0123456789") != std::string::npos;
    if (has_digit && (line.find(' ') != std::string::npos || line.size() <= 3)) {
      std::ranges::replace_copy(line, std::back_inserter(sheet), ' ', separator);
      continue;
    }
    for (const char cell : line) {
      sheet += cell == ' ' ? std::string{separator} : std::string{cell, separator};
    }
  }
  return sheet;
}

/// `problem` is the name of a judge, or the text of a description.
Description described(const std::string& problem) {
  if (problem.find('\n') != std::string::npos) return read_description("problem", problem);
  return *support::problem(problem).describe();
}

void append_value(std::string& text, const Value& value) {
  if (value.is_list()) {
    text += " [";
    for (const Value& item : value.items()) append_value(text, item);
    text += " ]";
  } else if (const auto* const point = value.as<Point>()) {
    append(text, " ({},{})", point->row, point->col);
  } else {
    text += ' ';
    text += value.is_text() ? std::string(value.text()) : std::to_string(value.number());
  }
}

/// A line for each note and case, and then the error if there is one.
std::string outcome(const std::string& problem, std::string input) {
  const Description description = described(problem);
  TextReader reader("in", std::move(input));
  std::string text;
  reader.on_note = [&](const std::string& note) { text += note + '\n'; };
  const auto show = [&](const std::vector<Value>& values, Scope scope) {
    for (std::size_t index = 0; index < values.size(); ++index) {
      if (description.variables[index].scope == scope) append_value(text, values[index]);
    }
  };
  try {
    for_each_instance(description, reader, [&](Instance& given) {
      // The next case must not depend on what a visit leaves of this one.
      const Instance instance = std::move(given);
      append(text, "{}x{}", instance.rows, instance.cols);
      for (const Cells& cells : instance.layers) {
        if (!cells.symbols.empty()) append(text, " '{}'", cells.symbols);
        for (const Number number : cells.numbers) append_value(text, number);
      }
      show(instance.values, Scope::one_case);
      for (const std::vector<Value>& query : instance.queries) show(query, Scope::one_query);
      text += '\n';
    });
  } catch (const InputError& error) {
    text += error.what();
  }
  return text;
}

/// Each is a problem, an input and its outcome.
void check_outcomes(const std::vector<std::array<std::string, 3>>& cases) {
  for (const auto& [problem, input, expected] : cases) {
    BOOST_TEST_INFO(problem << ":\n" << input);
    BOOST_TEST(outcome(problem, input) == expected);
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reading)

BOOST_AUTO_TEST_CASE(every_sample_reads_the_same_however_it_is_saved) {
  for (const std::string_view judge : catalog_names()) {
    const std::string name(judge);
    const Description description = described(name);
    const std::string clean = description.samples.at(0).input;
    std::string mixed;
    std::size_t line = 0;
    for (const char c : clean) {
      mixed +=
          c != '\n' ? std::string(1, c) : std::array{"\r\n", "\n", "\r\n", " \r"}.at(line++ % 4);
    }
    std::vector<std::string> forms{replace_all_copy(clean, "\n", "\r\n"),
                                   replace_all_copy(clean, "\n", "\r"),
                                   mixed,
                                   std::string(byte_order_mark) + clean,
                                   clean.substr(0, clean.size() - 1),
                                   "\n \n" + clean + "\n  \n\n",
                                   replace_all_copy(clean, "\n", "  \n"),
                                   replace_all_copy(clean, " \n", "\n"),
                                   replace_all_copy(clean, " ", "\xC2\xA0"),
                                   "Sample Input\n" + clean,
                                   "Input:\n\n" + clean};
    if (description.layers[0].symbols.find(' ') == std::string::npos) {
      forms.push_back(replace_all_copy(clean, " ", " \t "));
    }
    forms.push_back("```text\n" + clean + "```\n");
    forms.push_back(replace_all_copy(clean, "\n", ",,\n"));
    for (const char separator : {',', ';'}) forms.push_back(as_spreadsheet(clean, separator));
    const std::string expected = outcome(name, clean);
    BOOST_TEST(expected.ends_with('\n'), expected);
    for (const std::string& form : forms) {
      const std::string found = outcome(name, form);
      const bool has_title = found.starts_with("in:1:1: note: skipped the title");
      BOOST_TEST_INFO(name << ":\n" << form);
      BOOST_TEST(found.substr(has_title ? found.find('\n') + 1 : 0) == expected);
    }
  }
}

BOOST_AUTO_TEST_CASE(letters_may_come_in_the_other_case) {
  check_outcomes({{"maze", "1 3\ns.g\n", "1x3 'S.G'\n"},
                  {"fights", "1 3\n.x.\n", "1x3 '.X.'\n"},
                  {"uva439", "E2 e4\n", "8x8 (6,4) (4,4)\n"},
                  {"hdu1429", "1 3 9\n@A^\n", "1x3 '@A^' 9\n"}});
}

BOOST_AUTO_TEST_CASE(cells_may_be_spaced_out_or_listed) {
  check_outcomes({{"maze", "2 3\nS # G\n. . .\n", "2x3 'S#G...'\n"},
                  {"maze", "S # G\n.\t.\t.\n", "2x3 'S#G...'\n"},
                  {"maze", "['s.', '#g']", "2x2 'S.#G'\n"},
                  {"maze", "1 2\nSG\n['G', 'S']", "1x2 'SG'\n2x1 'GS'\n"},
                  {"boj2178", "2 2\n1 0\n1 1\n", "2x2 '1011'\n"},
                  {"fights", "1 2\n. 1\n\n1 2\n. 2\n", "1x2 '.1'\n1x2 '.2'\n"}});
}

BOOST_AUTO_TEST_CASE(a_segments_row_may_be_stripped_to_nothing) {
  check_outcomes(
      {{"segments", "2 3\n\nX\n\n1 2 2 3\n0 0 0 0\n\n0 0\n", "3x2 '  X   ' (1,0) (2,1)\n"}});
}

BOOST_AUTO_TEST_CASE(spaces_that_are_cells_stay_where_there_are_no_sizes) {
  const std::string problem = "board 1..9 by 1..9 of \" X\"\ninput:\n  board\n";
  check_outcomes(
      {{problem, " X\nX \n", "2x2 ' XX '\n"}, {problem, "\nX\n \n  X\n", "3x3 'X       X'\n"}});
}

BOOST_AUTO_TEST_CASE(liberties_come_with_a_note) {
  BOOST_TEST(outcome("segments", "Sample Input\n2 1\nXX\n1 1 2 1\n0 0 0 0\n") ==
             "in:1:1: note: skipped the title 'Sample Input'\n1x2 'XX' (0,0) (0,1)\n"
             "in:6:1: note: the closing line of zeros is missing\n");
}

BOOST_AUTO_TEST_CASE(rows_of_digits_are_told_from_sizes) {
  check_outcomes(
      {{"boj2178", "111\n101\n", "2x3 '111101'\n"},
       {"fights", "1\n2\n.3\n", "1x2 '.3'\n"},
       {"fights", "3",
        "in:2:1: expected the number of columns from 1 to 1073741824, found the end of the file"},
       {"fights", "1 3 ...", "in:1:5: expected the end of the line, found '...'"},
       {"boj2206", "1 1 0\n", "in:1:5: expected the end of the line, found '0'"},
       {"board 1..9 square of digits\ninput:\n  side\n  board\n", "1\n7\n1\n8\n",
        "1x1 '7'\n1x1 '8'\n"}});
}

BOOST_AUTO_TEST_CASE(absent_rows_are_told_from_wrong_ones) {
  check_outcomes({{"lattice", "3 3\n2 2\n", "3x3\n2x2\n"},
                  {"lattice", "1 2\n\"#\",\".\"\n", "1x2 '#.'\n"},
                  {"lattice", "2 2\n1 1\n1 1\n", "in:2:1: expected a cell, one of '.#', found '1'"},
                  {"lattice", "111\n101\n",
                   "in:1:1: expected both sizes on one line, found a number on each line; a board "
                   "needs a size line, and rows of '.#'"}});
}

BOOST_AUTO_TEST_CASE(another_input_is_told_from_a_wrong_count) {
  check_outcomes(
      {{"knight", "1\n8\n0 0\n1 1\n1\n9\n2 2\n3 3\n", "8x8 1 (0,0) (1,1)\n9x9 1 (2,2) (3,3)\n"},
       {"knight", "1\n8\n0 0\n1 1\n99\n50 20\n30 40\n8\n0 0\n1 1\n",
        "8x8 1 (0,0) (1,1)\nin:5:1: expected the end of the file after 1 case, found '99'"},
       {"uva532", "0\n0\n0\n", ""},
       {"uva532", "0 0", "in:2:1: expected '0', found the end of the file"},
       {"uva532", "0 0 0\nx",
        "in:2:1: expected the end of the file after the closing zeros, found 'x'"}});
}

BOOST_AUTO_TEST_CASE(a_point_may_come_before_the_size) {
  const std::string problem = "board 1..9 square\npoint p\ninput:\n  p.row p.col\n  side\n";
  check_outcomes(
      {{problem, "1 2\n3\n", "3x3 (1,2)\n"},
       {problem, "1 3\n3\n", "in:1:3: expected a column on the board, from 0 to 2, found '3'"}});
}

BOOST_AUTO_TEST_CASE(boards_of_numbers) {
  const std::string problem =
      "board 1..9 by 1..9 of 0..99\noccurs 9: 1\ninput:\n  rows cols\n  board\n";
  check_outcomes(
      {{problem, "2 2\n10 9\n-3,4\n", "2x2 10 9 -3 4\n"},
       {problem, "[[10, 9],\n [3, 4]]\n", "2x2 10 9 3 4\n"},
       {problem, "2 2\n10 9\n3 9\n", "in:3:3: expected one cell with 9, found another"},
       {problem, "2 2\n10 9\n3 4.5\n", "in:3:3: expected a whole number for a cell, found '4.5'"},
       {problem, "2 2\n10 9\n3\n", "in:3:1: expected a row of 2 numbers, found 1"}});
}

BOOST_AUTO_TEST_CASE(arguments_of_a_call) {
  const std::string symbols = "board 1..9 by 1..9 of \".#/\"\ncall f(board)\n";
  const std::string others =
      "board 1..9 by 1..9 of 0..9\nnumber n 0..9\npoint p[n]\nword w 1..9 of lowercase\ncall "
      "f(board, n, p, w)\n";
  check_outcomes(
      {{symbols, "[\".#\", \"\\/.\"]\n[[\"#\"]]\n", "2x2 '.#/.'\n1x1 '#'\n"},
       {symbols, "[\".#\", \".\"]\n", "in:1:8: expected 2 columns, found 1"},
       {symbols, "[\".x\"]\n", "in:1:2: expected only the symbols '.#/' for 'board', found '.x'"},
       {symbols, "[\".\"\n",
        "in:1:5: expected ',' or ']' in the list for 'board', found the end of the line"},
       {others, "[[1, 2]]\n2\n[[0,1], [0,0]]\n\"ab\"\n[[3]]\n0\n[]\n\"c\"\n",
        "1x2 1 2 2 [ (0,1) (0,0) ] ab\n1x1 3 0 [ ] c\n"},
       {others, "[[1, 2]]\n1\n[[0,2]]\n",
        "in:3:5: expected a column on the board, from 0 to 1, found '2'"},
       {others, "[[1, 2e3]]\n", "in:1:6: expected a whole number for 'board', found '2e3]]'"}});
}

BOOST_AUTO_TEST_CASE(bad_input_is_named_with_its_place) {
  using namespace std::string_literals;
  const std::string swapped = " (the rows would fit with the two sizes swapped)";
  check_outcomes({
      {"maze", "2 3\nS..\n.G\n", "in:3:3: expected a row of 3 cells, found 2"},
      {"maze", "2 3\nS...\n..G\n", "in:2:4: expected a row of 3 cells, found 4"},
      {"maze", "3 2\nS..\n..G\n", "in:2:3: expected a row of 2 cells, found 3" + swapped},
      {"segments", "2 3\nX X\nXXX\n1 1 2 2\n0 0 0 0\n",
       "in:2:3: expected a row of 2 cells, found 3" + swapped},
      {"segments", "3 2\nXX\nXX\nXX\n1 1 2 2\n0 0 0 0\n",
       "in:4:1: expected 2 rows as the size line says, found another row, 'XX'" + swapped},
      {"segments", "2 2\nXX\n1 1 2 1\n", "in:3:1: expected row 2 of 2, found '1 1 2 1'"},
      {"maze", "3 3\nS..\n..G\n", "in:4:1: expected row 3 of 3, found the end of the file"},
      {"maze", "30000 30000\n", "in:2:1: expected row 1 of 30000, found the end of the file"},
      {"maze", "1 3\nS?G\n", "in:2:2: expected a cell, one of '.#SG', found '?'"},
      {"maze", "1 3\nS\xC2\xA0█G\n", "in:2:3: expected a cell, one of '.#SG', found '█'"},
      {"maze", "1 3\nS\x1BG\n", "in:2:2: expected a cell, one of '.#SG', found '\\x1B'"},
      {"maze", "1 3\nS S G\n", "in:2:3: expected one start 'S', found another"},
      {"maze", "1 3\n.S.\n", "in:2:2: expected a goal 'G', found only a start"},
      {"boj6087", "3 1\nCCC\n", "in:2:3: expected 2 cells with 'C', found more"},
      {"cses1193", "1 2\n..\n", "in:2:1: expected a start 'A', found none"},
      {"hdu1242", "1 2\n.a\n", "in:2:2: expected a start 'r', found only a goal"},
      {"uva439", "a1 i1\n", "in:1:4: expected a square from a1 to h8, found 'i1'"},
      {"knight", "-1\n", "in:1:1: expected the number of cases, found '-1'"},
      {"knight", "1\n8\n0 8\n1 1\n",
       "in:3:3: expected a column on the board, from 0 to 7, found '8'"},
      {"knight", "2\n8 0 0 1 1\n",
       "8x8 2 (0,0) (1,1)\nin:3:1: expected case 2 of 2, found the end of the file"},
      {"knight", "1\n8 0 0 1 1\n8\n",
       "8x8 1 (0,0) (1,1)\nin:3:1: expected the end of the file after 1 case, found '8'"},
      {"maze", "-2 3\n", "in:1:1: expected the number of rows from 1 to 1073741824, found '-2'"},
      {"maze", "2 99999999999999999999\n",
       "in:1:3: expected the number of columns from 1 to 1073741824, found '99999999999999999999'"},
      {"lattice", "40000 40000\n",
       "in:1:1: expected a board within the limit of 2^30 cells, found 40000 × 40000"},
      {"fights", "",
       "in:1:1: expected the number of rows from 1 to 1073741824, found an empty file"},
      {"maze",
       "\xFF\xFE"
       "1\0 \0"s,
       "in:1:1: expected UTF-8 text, found a NUL byte; the file is probably UTF-16, so save it as "
       "UTF-8"},
      {"maze", "1 3\nS\xE9G\n",
       "in:2:2: expected UTF-8 text, found the byte 0xE9; save the file as UTF-8"},
  });
}

BOOST_AUTO_TEST_CASE(any_bytes_become_printable) {
  BOOST_TEST(printable("a\x1B[0m\r\n\xC2\x9B") == "a\\x1B[0m\\x0D\n\\x9B");
  BOOST_TEST(printable("\xFF!\xF0\x9F") == "\uFFFD!\uFFFD\uFFFD");
  BOOST_TEST(printable("\xE2\x80\xAE\xE2\x80\xAC\u2028é") == "\\u202E\\u202C\\u2028é");
}

BOOST_AUTO_TEST_SUITE_END()
