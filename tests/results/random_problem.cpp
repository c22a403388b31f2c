#include "results/random_problem.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace support {
namespace {

/// Most kernels want plain rules, so each description has its own chance of the unusual ones.
class ProblemWriter {
 public:
  explicit ProblemWriter(gridproof::Random& random) : random_(random) {}

  RandomProblem write() && {
    add_objective();
    add_ground();
    add_goals();
    random_.percent(10) ? add_turns() : add_moves();
    const std::string head = facts() + fire();
    const std::string start = starts();
    const auto whole = [&](const std::vector<std::string>& moves) {
      std::string text = head + start;
      std::string named = "search walk(p):\n  start p\n";
      for (const auto& lines : {rules_, moves}) {
        for (const std::string& line : lines) {
          text += line + '\n';
          named += "  " + line + '\n';
        }
      }
      return text + named + "for each query:\n  print int(found), int(walk(b).found)\n";
    };
    return {whole(moves_), whole(twin_moves_), input()};
  }

 private:
  enum class Content { symbols, few_numbers, many_numbers, nothing };
  enum class Memory { none, counter, truth, heading, set, point };

  bool rarely() { return random_.percent(oddness_); }
  std::string one_of(std::initializer_list<std::string> texts) { return random_.pick(texts); }
  std::string number(int least, int most) { return std::to_string(random_.between(least, most)); }
  /// As a PLACE names the cells that hold it.
  [[nodiscard]] std::string cells_of(int value) const {
    return content_ == Content::symbols ? '"' + std::to_string(value) + '"' : std::to_string(value);
  }

  /// `v(p)` is a number from 0 to 3 for each cell, and `w(p)` one that may be much larger.
  std::string facts() {
    std::string text = has_floors_ ? "board 1..20 by 1..20 by 1..3" : "board 1..20 by 1..20";
    if (content_ == Content::nothing) {
      text += "\nlet w(p) = " + one_of({"abs(3 * p.row + p.col)", "2 * (p == b)", "1"});
    } else if (content_ == Content::symbols) {
      text += " of \"0123\"\nlet w(p) = int(board[p])";
    } else {
      text += " of -999..999\nlet w(p) = abs(board[p])";
    }
    return text + "\nlet v(p) = w(p) % 4\nnumber K, Q 0..9\npoint a, b\ninput:\n" +
           "  cases until end:\n    rows cols " + (has_floors_ ? "floors " : "") + "K Q\n" +
           (content_ == Content::nothing ? "" : "    board\n") + "    queries Q:\n" +
           "      a.row a.col b.row b.col" + (has_floors_ ? " a.floor b.floor\n" : "\n");
  }

  [[nodiscard]] std::string fire() const {
    return has_fire_ ? "search fire:\n  start top_right\n  wall if v(here) == 3\n  move four\n"
                     : "";
  }

  void add_objective() {
    const int objective = rarely() ? random_.between(0, 4) : 0;
    if (objective == 1) rules_.emplace_back("minimize max");
    if (objective == 2) rules_.emplace_back("maximize min");
    if (objective == 3) rules_.emplace_back("maximize sum");
    has_gains_ = objective >= 3 || (objective > 0 && random_.percent(20));
    is_acyclic_ = random_.percent(objective >= 3 ? 85 : 12);
    may_use_time_ = objective <= 1 && !has_gains_;
    forbids_revisits_ = random_.percent(8);
    if (forbids_revisits_) rules_.emplace_back("no revisits");
  }

  void add_ground() {
    if (rarely()) {
      wraps_ = content_ == Content::nothing || random_.percent(35);
      rules_.push_back(wraps_ ? "wrap" : "margin " + cells_of(random_.between(0, 3)));
    }
    for (int walls = random_.pick({0, 1, 1, 1, 2}); walls > 0; --walls) {
      if (content_ != Content::nothing && random_.percent(60)) {
        rules_.push_back("wall " + cells_of(3) + one_of({"", "", " if here not in [a, b]"}));
        continue;
      }
      rules_.push_back("wall " +
                       one_of({"[(1, 1), (0, 2), (2, 0), (3, 2), (40, 1)]", "(K, 1)", "a + right",
                               "if v(here) == 3", "if v(here) == K", "if v(here) > 1 and here != a",
                               "if (here.row + 2 * here.col) % 5 == 3",
                               "if here.col == b.row and here.row != K"}));
    }
    if (!rarely()) return;
    memory_ = static_cast<Memory>(random_.between(1, 5));
    rules_.push_back("state s = " + for_memory({one_of({"0", "K % 2"}), "False",
                                                one_of({"right", "down"}), "{}", "top_left"}));
  }

  /// The texts are in the order of the kinds of memory.
  [[nodiscard]] std::string for_memory(std::initializer_list<std::string> texts) const {
    return texts.begin()[static_cast<int>(memory_) - 1];
  }

  std::string state_condition() {
    return for_memory({one_of({"s < 2", "s != K"}), one_of({"s", "not s"}), "s != up",
                       one_of({"1 in s", "len(s) < 2"}), "s != b"});
  }

  std::string place(const std::string& usual) {
    if (!rarely()) return usual;
    return one_of({"[a, b]", "[top_left, bottom_right, top_left]", "if v(here) == 1", "(-1, 0)",
                   "cells", "if here.row == 0",
                   content_ == Content::nothing ? "top_right" : cells_of(random_.between(0, 2))});
  }

  std::string starts() {
    std::string text;
    for (int count = rarely() ? 2 : 1; count > 0; --count) {
      text += "start " + place(is_acyclic_ ? one_of({"top_left", "a"}) : "a");
      if (rarely()) text += " costs " + one_of({"1", "K", "v(here)", "v(here) - 2"});
      if (memory_ != Memory::none && rarely()) {
        text += " then s = " + for_memory({"v(here) % 2", "True", "left", "{v(here)}", "here"});
      }
      text += '\n';
    }
    return text;
  }

  void add_goals() {
    for (int count = rarely() ? 2 : 1; count > 0; --count) {
      std::string goal = "goal " + place(is_acyclic_ ? one_of({"bottom_right", "b"}) : "b");
      if (rarely()) {
        goal += (goal.starts_with("goal if") ? " and " : " if ") +
                (memory_ == Memory::none ? "v(here) != 2" : state_condition());
      }
      rules_.push_back(goal);
    }
  }

  void add_move(const std::string& move) {
    moves_.push_back(move);
    twin_moves_.push_back(move);
  }

  void add_turns() {
    rules_.emplace_back("state heading = " + one_of({"stay", "stay", "stay", "right"}));
    add_move("move four" + one_of({"", "", " if v(there) != 2"}) + " costs " +
             one_of({"dir != heading", "heading not in [stay, dir]", "7 * (dir != heading)",
                     "1 + (dir != heading)"}) +
             " then heading = dir");
  }

  std::string directions() {
    if (is_acyclic_) return one_of({"[right, down]", "[right, down]", "[down, right, (1, 1)]"});
    if (memory_ == Memory::heading && random_.percent(60)) {
      return one_of({"[s, turn_left(s)]", "[s, turn_left(s), turn_right(s)]", "[s, s * 2, down]"});
    }
    if (rarely()) {
      return one_of({"[(0, 2), (1, -1), (-1, 0)]", "diagonal", "[right, left, right]", "square(2)",
                     "(four if v(here) < 2 else diagonal)", "[right * (1 + v(here)), down, up]"});
    }
    return has_floors_ ? "six" : one_of({"four", "four", "four", "eight", "knight"});
  }

  std::string condition() {
    if (!rarely()) return "True";
    if (memory_ != Memory::none && random_.percent(50)) {
      return "(v(there) == 0 or " + state_condition() + ')';
    }
    if (may_use_time_ && random_.percent(30)) {
      has_fire_ = true;
      return one_of({"time < K", "time - 2 < fire.dist[there]"});
    }
    return one_of({"v(there) != 2", "v(there) <= v(here) + 1", "abs(v(there) - v(here)) < 2",
                   "v(there) != K", "there != top_right", "(dir != up or v(here) == 0)",
                   "v(here) != 1", "(here.row + there.col) % 4 != 0", "free(there + down)"});
  }

  std::string effects(bool is_jump) {
    std::string text;
    if (has_gains_) {
      text = " costs " + one_of({"v(there) - 2", "-1", "w(there)", "v(here) - v(there)", "1"});
    } else if (is_jump && random_.percent(70)) {
      text = " costs " + one_of({"v(here) + w(there)", "w(here) + 2", "manhattan(here, there)",
                                 "v(here) * v(there)", "v(there) + (inf if v(here) == 1 else 0)"});
    } else if (rarely()) {
      text = " costs " + one_of({"abs(w(there) - w(here))", "v(here)", "dir != right", "K",
                                 "inf if v(there) == 2 else 1", "10**10 * v(there)", "0",
                                 may_use_time_ ? "max(1, v(there) * 2 - time)" : "3"});
      if (text.ends_with("time)")) waits_ = true;
    } else if (random_.percent(40)) {
      text = " costs " + one_of({"v(there)", "1 + w(there)", "2", "v(there) == 1"});
    }
    if (memory_ == Memory::none || random_.percent(25)) return text;
    return text + " then s = " +
           for_memory({one_of({"min(s + (v(there) == 1), 3)", "(s + 1) % 3", "(s + v(here)) % 13"}),
                       one_of({"not s", "s or v(there) == 2"}), is_jump ? "left" : heading_after(),
                       "s | {v(there)}", "there if v(there) == 2 and there.row == 0 else s"});
  }

  /// A heading stays one step long, or the states would be endless.
  std::string heading_after() { return one_of({"dir if dir in four else s", "turn_right(s)"}); }

  void add_moves() {
    for (int count = rarely() ? random_.between(2, 3) : 1; count > 0; --count) {
      const int kind = rarely() ? random_.between(0, 5) : 0;
      const bool is_jump = kind == 5 && !is_acyclic_;
      const std::string ways = directions();
      const std::string test = condition();
      const std::string rest = effects(is_jump);
      const std::string clauses = (test == "True" ? "" : " if " + test) + rest;
      if (is_jump) {
        add_move("move to " + one_of({"cells", "[q for q in cells if v(q) < 2]", "[a, b]"}) +
                 one_of({clauses, " if v(here) == 1" + rest}));
        add_move("move four");
      } else if (kind == 1 && !wraps_) {
        moves_.push_back("slide " + ways + clauses);
        twin_moves_.push_back("move " + ways + " up to inf if not free(there + dir) and " + test +
                              rest);
      } else if (kind == 1 || kind == 2) {
        add_move("slide " + ways + one_of({"", " until v(there) == 1"}) + clauses);
      } else if (kind == 3 || kind == 4) {
        add_move("move " + ways + " up to " + one_of({"2", "3", "K", "inf", "1 + v(here)"}) +
                 clauses);
      } else {
        add_move("move " + ways + clauses);
      }
    }
    if (!is_acyclic_ && rarely() && rarely()) add_move("move stay" + effects(false));
    // Under `minimize max`, a cost that falls with the time would reward arriving late.
    if (waits_) std::erase(rules_, "minimize max");
  }

  std::string board(int rows, int cols) {
    const int least = content_ == Content::few_numbers ? random_.pick({0, 0, 1, -2}) : 0;
    const int most = content_ == Content::many_numbers ? random_.pick({90, 999}) : least + 3;
    const int plain = random_.pick({0, 30, 60, 100});
    std::string text;
    for (int cell = 1; cell <= rows * cols; ++cell) {
      text += random_.percent(plain) ? std::to_string(least) : number(least, most);
      text += cell % cols == 0 ? "\n" : content_ == Content::symbols ? "" : " ";
    }
    return text;
  }

  std::string input() {
    std::string text;
    for (int cases = 0; cases < 3; ++cases) {
      const bool is_large = !forbids_revisits_ && oddness_ < 10 && random_.percent(15);
      const auto side = [&] {
        return is_large ? random_.between(10, 13) : random_.between(1, forbids_revisits_ ? 3 : 6);
      };
      const int rows = side();
      const int cols = side();
      const int floors = has_floors_ ? random_.between(1, forbids_revisits_ ? 2 : 3) : 1;
      const int queries = cases == 0 && !is_large ? 5 : 1;
      text += std::to_string(rows) + ' ' + std::to_string(cols) + ' ' +
              (has_floors_ ? std::to_string(floors) + ' ' : "") + number(0, 4) + ' ' +
              std::to_string(queries) + '\n';
      if (content_ != Content::nothing) text += board(rows * floors, cols);
      std::vector ranges{rows, cols, rows, cols};
      if (has_floors_) ranges.insert(ranges.end(), 2, floors);
      for (int query = 0; query < queries; ++query) {
        for (const int range : ranges) text += number(0, range - 1) + ' ';
        text.back() = '\n';
      }
    }
    return text;
  }

  gridproof::Random& random_;
  int oddness_ = random_.pick({4, 15, 30, 50});
  Content content_ = static_cast<Content>(random_.pick({0, 0, 0, 1, 1, 2, 3}));
  bool has_floors_ = random_.percent(12);
  Memory memory_ = Memory::none;
  bool has_gains_ = false;
  bool is_acyclic_ = false;
  bool may_use_time_ = false;
  bool waits_ = false;
  bool forbids_revisits_ = false;
  bool wraps_ = false;
  bool has_fire_ = false;
  std::vector<std::string> rules_;
  std::vector<std::string> moves_;
  std::vector<std::string> twin_moves_;
};

}  // namespace

RandomProblem random_problem(gridproof::Random& random) { return ProblemWriter(random).write(); }

}  // namespace support
