#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

namespace {

struct Row {
  std::string board;
  std::string options;
  /// The answer; or, for a refusal, a part of the message.
  std::string expected;
};

struct BoardShell : Shell {
  void check_answers(const std::vector<Row>& rows,
                     const std::string& command = "solve grid") const {
    for (const Row& row : rows) {
      const Result result = run("gridproof " + command + ' ' + row.options, row.board);
      BOOST_TEST((result.code == 0 && result.out == row.expected + '\n'),
                 row.options << '\n'
                             << row.board << "gives " << result.out << result.err);
    }
  }

  void check_refusals(const std::vector<Row>& rows,
                      const std::string& command = "solve grid") const {
    for (const Row& row : rows) {
      const Result result = run("gridproof " + command + ' ' + row.options, row.board);
      BOOST_TEST((result.code == 2 && result.out.empty() && has(result.err, "<stdin>:") &&
                  has(result.err, row.expected)),
                 row.options << '\n'
                             << row.board << "gives " << result.out << result.err);
    }
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(pasted_boards, BoardShell)

BOOST_AUTO_TEST_CASE(spaces_around_a_board_are_refused_where_they_matter) {
  check_refusals(
      {{"S#G\n   \n", "",
        "2:1: the answers differ with and without this row of spaces; say --spaces cells"},
       {"   \nS#G\n", "", "1:1: the answers differ"},
       {"#S \n## \n#G \n", "", "1:3: the answers differ with and without this column"},
       {"  S #\n  ###\n  G  \n", "", "this indent"},
       {"S  \n###\n  G \n", "", "this column"},
       {"S,#,G\n,,\n", "", "this row"},
       {"# # #\nS   G\n# # #\n", "", "--spaces gaps"}});
  check_refusals({{"SG\n  \n", "--of simple", "the answers differ"}}, "count grid");
  check_answers({{"S#G\n   \n", "--spaces cells", "4"},
                 {"S#G\n   \n", "--spaces gaps", "-1"},
                 {"2 3\nS#G\n   \n", "", "4"},
                 {"1 3\nS#G\n   \n", "", "-1"},
                 {"S#G\n   \n", "--from 1,0", "3"},
                 {"SG\n  \n", "", "1"},
                 {"# # #\nS   G\n# # #\n", "--spaces gaps", "2"},
                 {"# # #\nS   G\n# # #\n", "--spaces cells", "4"},
                 {"# S \n### \n##G \n", "", "4"},
                 {"  #####\n  #S G#\n  #####\n", "", "2"},
                 {"S. \n## \n.G \n", "", "-1"},
                 {"S#G\n.#.\n   \n", "", "-1"},
                 {"  S.\n  ##\n  .G\n", "", "-1"},
                 {"\tS.\n\t##\n\t.G\n", "", "-1"},
                 {"S.\n    ##\n    .G\n", "", "-1"},
                 {"3 2\n  S.\n  ##\n  .G\n", "", "-1"},
                 {"  S .\n  # #\n  . G\n", "", "-1"},
                 {"S  #\n\n### \n\n#G  \n", "", "-1"}});
}

BOOST_AUTO_TEST_CASE(spreadsheets_save_a_board_in_many_ways) {
  for (const char* board :
       {"S,.\n#,#\n.,G\n", "S;.\n#;#\n.;G\n", "S\t.\n#\t#\n.\tG\n", "S, .\n#, #\n., G\n",
        "\"S\",\".\"\n\"#\",\"#\"\n\".\",\"G\"\n", "S,.,\n#,#,\n.,G,\n,,\n",
        ",,\n,S,.\n,#,#\n,.,G\n", "sep=;\r\nS;.\r\n#;#\r\n.;G\r\n", "3,2\nS,.\n#,#\n.,G\n",
        "S,\n#,#\n,G\n", "S\t\n#\t#\n\tG\n", "S.,,\n##,,\n.G,,\n", "\"S.\"\n\"##\"\n\".G\"\n",
        "```csv\nS,.\n#,#\n.,G\n```\n", "My maze,\n,\nS,.\n#,#\n.,G\n", "S,.\n#,#\n\n.,G\n",
        ",0,1\n0,S,.\n1,#,#\n2,.,G\n", "   0  1\n0  S  .\n1  #  #\n2  .  G\n"}) {
    check_answers({{board, "", "-1"}, {board, "--walls '#'", "-1"}, {board, "--breaks 1", "3"}});
  }
  check_answers({{"0,0,0\n1,1,1\n0,0,0\n", "--walls 1", "-1"},
                 {"0.0,0.0\n1.0,1.0\n0.0,0.0\n", "--walls 1", "-1"},
                 {"TRUE,TRUE\nFALSE,FALSE\nTRUE,TRUE\n", "--walls FALSE", "-1"},
                 {"S,,G\n", "--open ,", "3"},
                 {"S,G\n.,.\n", "--walls ,", "-1"}});
  check_refusals(
      {{"1,,1\n1,1,1\n", "--cost digits", "1:3: expected a cell, found an empty field"},
       {"0,0,0\n1,1\n0,0,0\n", "--walls 1", "2:4: expected a row of 3 cells, found 2"},
       {"0,n/a\n0,0\n", "--walls 1", "1:3: expected cells with a known meaning, found 'n/a'"},
       {"0,1,2\n0,0,0\n1,1,1\n0,0,0\n", "--walls 1", "labels of the columns"},
       {"0,0,0\n1,1,1\n2,0,0\n", "--walls 1", "labels of the rows"},
       {"2 3 1\n0 1 0\n0 1 0\n", "--walls 1", "a size line with more numbers"},
       {"0|0\n1|1\n0|0\n", "--walls 1",
        "1:2: expected a column of cells, found what looks like a separator"}});
}

BOOST_AUTO_TEST_CASE(programs_print_a_board_as_a_list) {
  for (const char* board :
       {"[[0,0,0],\n [1,1,1],\n [0,0,0]]\n",
        "[[0,0,0],[1,1,1],[0,0,0]]",
        R"([["0","0","0"],["1","1","1"],["0","0","0"]])",
        R"(["000","111","000"])",
        "['000',\n '111',\n '000',\n]",
        "\"000\",\n\"111\",\n\"000\"\n",
        "[0, 0, 0]\n[1, 1, 1]\n[0, 0, 0]\n",
        "grid = [[0,0,0],  # top\n  [1,1,1],\n  [0,0,0]]",
        "grid =\n[[0,0,0],[1,1,1],[0,0,0]]",
        "Input: grid = [[0,0,0],[1,1,1],[0,0,0]]",
        "int maze[3][3] = {\n  {0, 0, 0},  // top\n  {1, 1, 1},\n  {0, 0, 0},\n};",
        "int[][] g = new int[][]{{0,0,0},{1,1,1},{0,0,0}};",
        "[[0. 0. 0.]\n [1. 1. 1.]\n [0. 0. 0.]]",
        "array([[0, 0, 0],\n       [1, 1, 1],\n       [0, 0, 0]], dtype=int8)",
        "vec![vec![0,0,0],vec![1,1,1],vec![0,0,0]]",
        "((0,0,0),(1,1,1),(0,0,0))",
        "[0 0 0; 1 1 1; 0 0 0]",
        "[0 0 0\n 1 1 1\n 0 0 0]",
        "[[0;0;0];[1;1;1];[0;0;0]]",
        R"({"grid": [[0,0,0],[1,1,1],[0,0,0]]})",
        "3 3\n[[0,0,0],[1,1,1],[0,0,0]]",
        "// exported\n[\n[\n0,\n0,\n0\n],\n[\n1,\n1,\n1\n],\n[\n0,\n0,\n0\n]\n]"}) {
    check_answers({{board, "--walls 1", "-1"}, {board, "--walls 1 --breaks 1", "4"}});
  }
  check_answers({{"[[S, #, G], [., ., .]]", "", "4"},
                 {"[S#G, ...]", "", "4"},
                 {R"(["S#G", "   "])", "", "4"},
                 {"[[False, True], [True, False]]", "--walls True", "-1"},
                 {"[S]\n.#G\n", "--walls '#[]'", "-1"}});
  check_refusals({{"[[0,0],[0]]", "--walls 1", "1:8: expected a row of 2 cells, found 1"},
                  {"[[0,0],[0,0]", "--walls 1", "1:1: expected this bracket to be closed"},
                  {"[[0,0]]\n[[0,1]]", "--walls 1", "two boards"},
                  {"[[[0,0]],[[0,1]]]", "--walls 1", "two boards"},
                  {"[[0,0],[0,0]], k = 1", "--walls 1", "found 'k'"},
                  {"[S][.][G]", "", "a list for each row"},
                  {"[]", "", "an empty list"}});
}

BOOST_AUTO_TEST_CASE(separated_cells_are_whole_numbers) {
  check_answers({{"[[1,3,1],[1,5,1],[4,2,1]]\n", "--cost digits", "6"},
                 {"10,20\n30,40\n", "--cost digits", "60"},
                 {"10 20\n30 40\n", "--cost digits", "60"},
                 {" 1 100   1\n 1 100   1\n 1   1   1\n", "--cost digits --to 0,2", "6"},
                 {"1e1,2.0,3\n", "--cost digits", "5"},
                 {"S 1000000000 1000000000 1000000000 G\n", "--cost digits", "3000000001"},
                 {"5,-1,5\n1,10,1\n", "--cost digits --walls=-1 --to 0,2", "17"},
                 {"0 100 0\n0 10 1\n", "--walls 100 --to 0,2", "4"},
                 {"0 0 0\n0 1 0\n", "--walls 255", "3"},
                 {"0 1 0\n0 2 0\n", "--walls 12", "-1"},
                 {"0 12 0\n1 2 0\n", "--walls 12", "3"},
                 {"0,1,0\n0,20,0\n", "--walls 1,20", "-1"},
                 {"7 0 42\n", "--cost digits --from 42 --to 7", "7"}});
  check_refusals({{"1,1.5,1\n", "--cost digits", "a price is a whole number"},
                  {"1,-1,1\n", "--cost digits", "--walls"},
                  {"1,2000000000,1\n", "--cost digits", "from 0 to 10^9"}});
}

BOOST_AUTO_TEST_CASE(titles_are_no_rows) {
  check_answers({{"Sample Input\nS#G\n.#.\n", "", "-1"},
                 {"Sample Input\nS#G\n.#.\n", "--keys", "-1"},
                 {"# Exported: 2024-01-02\n# Source: lab\nS#G\n.#.\n", "--walls '#'", "-1"},
                 {"Maze\n\n2 3\nS#G\n.#.\n", "", "-1"},
                 {"Map\n2 3\nS#G\n.#.\n", "", "-1"},
                 {"3\nS#G\n.#.\n.#.\n", "", "-1"},
                 {"Sxyz\n###.\nG...\n", "--keys", "8"},
                 {"abc.\n....\n", "--keys", "4"}});
  BOOST_TEST(run("gridproof solve grid", "Sample Input\nS.G\n").err ==
             "<stdin>:1:1: note: skipped the title 'Sample Input'\n");
  for (const char* options : {"", "--walls '#'", "--keys"}) {
    check_refusals({{"Map\nS#G\n.#.\n", options, "1:1: expected a title or a row, found 'Map'"}});
  }
  check_refusals({{"S#G\n.#.\nfin\n", "--walls '#'",
                   "3:1: expected a row of cells, found what looks like words"}});
}

BOOST_AUTO_TEST_CASE(a_size_line_is_told_from_a_row) {
  check_answers({{"3\n0 0 0\n1 1 1\n0 0 0\n", "--walls 1", "-1"},
                 {"3,,\n1,3,1\n1,5,1\n4,2,1\n", "--cost digits", "6"},
                 {"2 2\n0 1\n0 0\n", "--walls 1", "2"},
                 {"1 1\n0 0\n", "--walls 1 --from 1,0", "1"},
                 {"3 3\n[[0,0,0],[0,0,0],[1,1,0]]\n\n", "--walls 1", "4"},
                 {"1 2\n[['G','S']]\n", "", "1"},
                 {"Level 1\n0 0 1 0\n1 0 0 0\n", "--walls 1", "4"}});
  check_refusals({{"2 3\n0 0\n0 0\n0 0\n", "--walls 1", "as the size line says"},
                  {"4\n0 0\n0 0\n", "--walls 1", "as the size line says"}});
}

BOOST_AUTO_TEST_CASE(decoration_is_no_way_round_the_walls) {
  for (const char* board : {"> S.\n> ##\n> .G\n", "---\nS#G\n.#.\n---\n", "“S.”\n“##”\n“.G”\n",
                            "S.$\n##$\n.G$\n", "迷宫图\nS#G\n.#.\n"}) {
    check_refusals({{board, "--walls '#'", "a title or a frame"}});
  }
  check_refusals({{"S#G\n.#.\nfin\n", "--keys", "words"},
                  {"0,1,2,3\n5,3,1,1\n", "--cost digits", "labels of the columns"},
                  {"[[False,True],[True,False]]", "--walls 1", "found 'False', 'True'"},
                  {"000,111,000\n", "--walls 1", "looks like a row"},
                  {"int a[2][2] = {0,0,1,0};", "--walls 1", "all the cells in one"}});
  check_refusals(
      {{"## ##\n#S G#\n## ##\n", "", "1:3: expected a cell, one of '.#SG', found a space"}},
      "solve maze");
  check_answers({{"S  O\nX  X\nO  G\n", "--walls X", "-1"},
                 {"0\u30000\n1\u30001\n0\u30000\n", "--walls 1", "-1"},
                 {R"(["# #", "S G", "# #"])", "", "2"},
                 {"2 3\nS#G\n~~~\n", "--walls '#'", "4"},
                 {"0,1,2,3\n4,5,6,7\n", "--cost digits", "13"}});
  BOOST_TEST(has(run("gridproof solve grid --walls X", "S#G\n").err, "no cell is one of --walls"));
}

BOOST_AUTO_TEST_CASE(two_boards_are_refused) {
  check_refusals({{"S#G\n.#.\n\nS.G\n...\n", "", "4:1: expected one board, found two boards"},
                  {"S#G\n\nS.G\n", "", "two boards"},
                  {"..\n#.\n\n..\n.#\n", "", "two boards"},
                  {"#S #\n#G #\n\n#S #\n##G#\n", "", "two boards"},
                  {"0,0\n1,0\n\n\n0,0\n0,1\n", "--walls 1", "two boards"}});
  check_answers({{"S#G\n\n.#.\n\n...\n", "", "6"}});
}

BOOST_AUTO_TEST_CASE(a_symbol_that_no_option_explains_is_refused) {
  check_refusals(
      {{"010\n010\n010\n", "",
        "1:1: expected cells with a known meaning, found '0', '1'; which symbol is the wall?"},
       {"SXG\n.X.\n", "",
        "1:2: expected cells with a known meaning, found 'X'; which symbol is the wall?"},
       {"+-+-+\n|S|G|\n+-+-+\n", "", "found '+', '-', '|'"},
       {".#B\nA#.\n...\n", "", "--from and --to"},
       {"S█G\n...\n", "", "1:2: expected cells with a known meaning, found '█'"},
       {"SXG\n.X.\n", "--cost digits", "found 'X'"},
       {"S*G\n.*.\n", "--keys", "found '*'"},
       {"SXG\n.X.\n", "--walls x", "in the other case"}});
  check_answers({{"010\n010\n010\n", "--walls 1", "-1"},
                 {"SXG\n.X.\n", "--open X", "2"},
                 {"SXG\n.X.\n", "--walls '#'", "2"},
                 {"+-+-+\n|S|G|\n+-+-+\n", "--walls '+-|'", "-1"},
                 {".#B\nA#.\n...\n", "--from A --to B", "5"},
                 {"S.G\n", "--from 0,1", "1"}});
}

BOOST_AUTO_TEST_CASE(a_cell_is_a_character_and_not_a_byte) {
  check_answers(
      {{"S█G\n...\n", "--walls █", "4"},
       {"S█G\n.#.\n", "--walls █", "4"},
       {"S █ G\n· · ·\n", "--walls █", "4"},
       {"2 3\nS█G\n░░░\n", "--walls █", "4"},
       {"🐭⬛\uFE0F🧀\n⬜\uFE0F⬜⬜\uFE0F\n", "--walls ⬛ --from 🐭 --to 🧀", "4"},
       {"Se\u0301G\n", "--walls '#'", "2"}});
  check_refusals({{"S█G\n█\n", "--walls █", "2:2: expected a row of 3 cells, found 1"},
                  {"S\u200BG\n", "--walls '#'", "\\u200B"}});
  BOOST_TEST(has(
      out("gridproof gen grid --walls █ --family serpentine --rows 5 --cols 5 | tee in; gridproof "
          "validate grid in --walls █"),
      "█."));
}

BOOST_AUTO_TEST_CASE(the_judges_problems_take_the_same_care) {
  for (const char* board :
       {"3,2\nS,.\n#,#\n.,G\n", "3;2;;\nS;.;;\n#;#;;\n.;G;;\n;;;\n", "S,.\n#,#\n.,G\n",
        R"([["S","."],["#","#"],[".","G"]])", "3 2\n['S.',\n '##',\n '.G']\n",
        "\"3\",\"2\"\n\"S\",\".\"\n\"#\",\"#\"\n\".\",\"G\"\n", "```\n3 2\nS.\n##\n.G\n```\n",
        "# Exported: today\n# Source: lab\n3 2\nS.\n##\n.G\n"}) {
    check_answers({{board, "", "-1"}}, "solve maze");
  }
  check_refusals({{"S,,#\n#,,G\n", "", "1:3: expected a cell, one of '.#SG', found an empty field"},
                  {"S.,#G\n", "", "found 'S.'"}},
                 "solve maze");
  check_refusals({{"111\n101\n", "", "both sizes on one line"},
                  {"3 3\n000\n010\n000\n", "", "2:1: expected a cell, one of '.#', found '0'"},
                  {"3 3\n0 0 0\n0 1 0\n0 0 0\n", "", "found '0'"},
                  {"2 2\n1 1\n1 1\n", "", "2:1:"},
                  {"1,1\n1,0\n", "", "2:1:"}},
                 "solve lattice");
  check_answers({{"3 3\n2 2\n", "", "6\n2"}}, "solve lattice");
}

BOOST_AUTO_TEST_SUITE_END()
