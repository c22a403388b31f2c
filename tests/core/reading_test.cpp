#include <functional>
#include <sstream>

#include <boost/algorithm/string.hpp>
#include <boost/test/unit_test.hpp>

#include "catalog.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "support/cases.hpp"

using namespace gridproof;
using namespace support;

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

std::string error_of(std::string_view name, std::string text) {
  try {
    solve(name, std::move(text));
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reading)

BOOST_AUTO_TEST_CASE(every_sample_reads_the_same_however_it_is_saved) {
  for (const Problem& each : catalog()) {
    const std::string clean(sample_input(each));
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
    if (each.alphabet->open != ' ') forms.push_back(replace_all_copy(clean, " ", " \t "));
    forms.push_back("```text\n" + clean + "```\n");
    forms.push_back(replace_all_copy(clean, "\n", ",,\n"));
    for (const char separator : {',', ';'}) forms.push_back(as_spreadsheet(clean, separator));
    for (const std::string& form : forms) {
      BOOST_TEST_INFO(each.name << ":\n" << form);
      BOOST_TEST((parse(each, form) == parse(each, clean)));
    }
  }
}

BOOST_AUTO_TEST_CASE(letters_may_come_in_the_other_case) {
  BOOST_TEST(solve("maze", "1 3\ns.g\n") == "2\n");
  BOOST_TEST(solve("fights", "1 3\n.x.\n") == solve("fights", "1 3\n.X.\n"));
  BOOST_TEST(solve("uva439", "E2 e4\n") == "To get from e2 to e4 takes 2 knight moves.\n");
  BOOST_TEST(solve("hdu1429", "1 3 9\n@A^\n") == "-1\n");
}

BOOST_AUTO_TEST_CASE(cells_may_be_spaced_out) {
  BOOST_TEST(solve("maze", "2 3\nS # G\n. . .\n") == "4\n");
  BOOST_TEST(solve("maze", "S # G\n.\t.\t.\n") == "4\n");
  BOOST_TEST(solve("boj2178", "2 2\n1 0\n1 1\n") == "3\n");
  BOOST_TEST(solve("fights", "1 2\n. 1\n\n1 2\n. 2\n") == solve("fights", "1 2\n.1\n1 2\n.2\n"));
}

BOOST_AUTO_TEST_CASE(a_segments_row_may_be_stripped_to_nothing) {
  BOOST_TEST(solve("segments", "2 3\n\nX\n\n1 2 2 3\n0 0 0 0\n\n0 0\n") ==
             "Board #1:\nPair 1: 2 segments.\n\n");
}

BOOST_AUTO_TEST_CASE(liberties_come_with_a_note) {
  TextReader reader("in", "Sample Input\n2 1\nXX\n1 1 2 1\n0 0 0 0\n");
  std::string notes;
  reader.on_note = [&](const std::string& note) { notes += note + '\n'; };
  BOOST_TEST(read_input(problem("segments"), reader).size() == 1U);
  BOOST_TEST(notes ==
             "in:1:1: note: skipped the title 'Sample Input'\nin:6:1: note: the closing line of "
             "zeros is missing\n");
}

BOOST_AUTO_TEST_CASE(bad_input_is_named_with_its_place) {
  using namespace std::string_literals;
  const std::string swapped = " (the rows would fit with the two sizes swapped)";
  const std::vector<std::array<std::string, 3>> cases{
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
      {"boj6087", "3 1\nCCC\n", "in:2:3: expected one goal 'C', found another"},
      {"knight", "1\n8\n0 8\n1 1\n",
       "in:3:3: expected a column on the board, from 0 to 7, found '8'"},
      {"knight", "2\n8 0 0 1 1\n", "in:3:1: expected case 2 of 2, found the end of the file"},
      {"knight", "1\n8 0 0 1 1\n8\n",
       "in:3:1: expected the end of the file after 1 case, found '8'"},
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
  };
  for (const auto& [name, text, message] : cases) BOOST_TEST(error_of(name, text) == message);
}

BOOST_AUTO_TEST_CASE(any_bytes_become_printable) {
  BOOST_TEST(printable("a\x1B[0m\r\n\xC2\x9B") == "a\\x1B[0m\\x0D\n\\x9B");
  BOOST_TEST(printable("\xFF!\xF0\x9F") == "\uFFFD!\uFFFD\uFFFD");
  BOOST_TEST(printable("\xE2\x80\xAE\xE2\x80\xAC\u2028é") == "\\u202E\\u202C\\u2028é");
}

BOOST_AUTO_TEST_SUITE_END()
