#include "oracles/judges.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <sstream>

namespace oracle {
namespace {

using Text = std::istringstream;

const std::vector<Square> four{{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
const std::vector<Square> knight{{1, 2},  {2, 1},  {-1, 2},  {-2, 1},
                                 {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
const std::vector<Square> right_down{{0, 1}, {1, 0}};

int number(Text& text) {
  int value = 0;
  text >> value;
  return value;
}

struct Grid {
  std::vector<std::string> rows;

  /// 0 outside.
  [[nodiscard]] char at(int row, int col) const {
    if (row < 0 || col < 0 || row >= height() || col >= width()) return 0;
    return rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(col)];
  }
  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
  [[nodiscard]] int width() const { return static_cast<int>(rows[0].size()); }
  [[nodiscard]] bool is_in_ring(int row, int col) const {
    return row >= -1 && col >= -1 && row <= height() && col <= width();
  }
  [[nodiscard]] std::vector<Square> find(char symbol) const {
    std::vector<Square> squares;
    for (int index = 0; index < height() * width(); ++index) {
      if (at(index / width(), index % width()) == symbol) {
        squares.emplace_back(index / width(), index % width());
      }
    }
    return squares;
  }
};

/// Skips the rest of the current line, and blank lines.
Grid read_rows(Text& text, int count) {
  Grid grid;
  std::string line;
  std::getline(text, line);
  while (grid.height() < count && std::getline(text, line)) {
    if (!line.empty()) grid.rows.push_back(line);
  }
  return grid;
}

Grid open_grid(int rows, int cols) {
  return {{static_cast<std::size_t>(rows), std::string(static_cast<std::size_t>(cols), '.')}};
}

/// `enter(from, to, symbol)` may change `to`, and gives the price of the move or a negative number.
template <class Enter>
Model model_of(const Grid& grid, const std::vector<Square>& starts,
               const std::vector<Square>& goals, const std::vector<Square>& moves, Enter enter) {
  Model model{{}, {goals.begin(), goals.end()}, [=](const State& from) {
                Moves result;
                for (const auto& [down, right] : moves) {
                  State to{from.row + down, from.col + right, {0, 0}, from.keys, from.walls_broken};
                  const double price = enter(from, to, grid.at(to.row, to.col));
                  if (price >= 0) result.emplace_back(to, price);
                }
                return result;
              }};
  for (const auto& [row, col] : starts) model.starts.push_back({row, col});
  return model;
}

auto avoiding(char wall) {
  return [wall](const State& /*from*/, State& /*to*/, char symbol) {
    return symbol == 0 || symbol == wall ? -1 : 1;
  };
}

/// Records the heading, and says whether it changed.
bool turns(const State& from, State& to) {
  to.heading = {to.row - from.row, to.col - from.col};
  return from.heading != Square{0, 0} && from.heading != to.heading;
}

int fewest_turns(const State& from, State& to, char symbol) {
  return symbol == 0 || symbol == '*' ? -1 : static_cast<int>(turns(from, to));
}

/// Picks up a key, and says whether a door is shut.
bool is_locked(State& to, char symbol) {
  if (std::islower(symbol) != 0 && to.keys.find(symbol) == std::string::npos) {
    std::ranges::sort(to.keys += symbol);
  }
  return std::isupper(symbol) != 0 &&
         to.keys.find(static_cast<char>(std::tolower(symbol))) == std::string::npos;
}

template <class Enter>
Model across(const Grid& grid, char wall, const std::vector<Square>& moves, Enter enter,
             double first_cost = 0) {
  Model model = model_of(grid, {{0, 0}}, {{grid.height() - 1, grid.width() - 1}}, moves, enter);
  if (grid.at(0, 0) == wall) model.starts.clear();
  model.first_cost = first_cost;
  return model;
}

Model marked(Text& text, char start, char goal) {
  const Grid grid = read_rows(text, number(text));
  return model_of(grid, grid.find(start), grid.find(goal), four, avoiding('#'));
}

Square row_first(Text& text, int first) {
  return {Square{number(text) - first, number(text) - first}};
}

Square column_first(Text& text) {
  const auto [col, row] = row_first(text, 1);
  return {row, col};
}

Model segments(Text& text) {
  number(text);
  const Grid grid = read_rows(text, number(text));
  const Square start = column_first(text);
  const Square goal = column_first(text);
  return model_of(grid, {start}, {goal}, four, [=](const State& from, State& to, char symbol) {
    if (!grid.is_in_ring(to.row, to.col) || (symbol == 'X' && to.square() != goal)) return -1;
    return turns(from, to) || from.heading == Square{0, 0} ? 1 : 0;
  });
}

Model dungeon(Text& text) {
  const int floors = number(text);
  const int rows = number(text);
  const Grid grid = read_rows(text, floors * rows);
  Model flat = model_of(
      grid, grid.find('S'), grid.find('E'), four, [=](const State& from, State& to, char symbol) {
        return symbol == 0 || symbol == '#' || from.row / rows != to.row / rows ? -1 : 1;
      });
  flat.moves = [on_floor = flat.moves,
                stairs = model_of(grid, {}, {}, {{rows, 0}, {-rows, 0}}, avoiding('#')).moves](
                   const State& state) {
    Moves all = on_floor(state);
    for (const auto& move : stairs(state)) all.push_back(move);
    return all;
  };
  return flat;
}

Model obstacles(Text& text) {
  const auto [rows, cols] = row_first(text, 0);
  Grid grid = open_grid(rows, cols);
  int count = number(text);
  const Square start = row_first(text, 1);
  const Square goal = row_first(text, 1);
  while (count-- > 0) {
    const auto [row, col] = row_first(text, 1);
    grid.rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(col)] = '#';
  }
  return model_of(grid, {start}, {goal}, four, avoiding('#'));
}

const std::map<std::string, Model (*)(Text&)> readers{
    {"maze", [](Text& text) { return marked(text, 'S', 'G'); }},
    {"grid", [](Text& text) { return marked(text, 'S', 'G'); }},
    {"cses1193", [](Text& text) { return marked(text, 'A', 'B'); }},
    {"segments", segments},
    {"uva532", dungeon},
    {"p1605", obstacles},
    {"lattice",
     [](Text& text) {
       return across(read_rows(text, number(text)), '#', right_down, avoiding('#'));
     }},
    {"cses1638",
     [](Text& text) {
       return across(read_rows(text, number(text)), '*', right_down, avoiding('*'));
     }},
    {"boj2178",
     [](Text& text) { return across(read_rows(text, number(text)), '0', four, avoiding('0'), 1); }},
    {"fights",
     [](Text& text) {
       return across(
           read_rows(text, number(text)), 'X', four, [](const State&, State&, char symbol) {
             return symbol == 0 || symbol == 'X' ? -1 : symbol == '.' ? 1 : 1 + symbol - '0';
           });
     }},
    {"boj2206",
     [](Text& text) {
       return across(
           read_rows(text, number(text)), '1', four,
           [](const State&, State& to, char symbol) {
             return symbol == 0 || (symbol == '1' && ++to.walls_broken > 1) ? -1 : 1;
           },
           1);
     }},
    {"knight",
     [](Text& text) {
       const int side = row_first(text, 0).second;
       const Square start = row_first(text, 0);
       return model_of(open_grid(side, side), {start}, {row_first(text, 0)}, knight, avoiding('#'));
     }},
    {"uva439",
     [](Text& text) {
       const std::string line = text.str();
       return model_of(open_grid(8, 8), {{'8' - line[1], line[0] - 'a'}},
                       {{'8' - line[4], line[3] - 'a'}}, knight, avoiding('#'));
     }},
    {"boj6087",
     [](Text& text) {
       const Grid grid = read_rows(text, row_first(text, 0).second);
       return model_of(grid, {grid.find('C')[0]}, {grid.find('C')[1]}, four, fewest_turns);
     }},
    {"hdu1728",
     [](Text& text) {
       const Grid grid = read_rows(text, row_first(text, 0).second);
       number(text);
       const Square start = column_first(text);
       return model_of(grid, {start}, {column_first(text)}, four, fewest_turns);
     }},
    {"hdu1242",
     [](Text& text) {
       const Grid grid = read_rows(text, number(text));
       return model_of(grid, grid.find('r'), grid.find('a'), four,
                       [](const State&, State&, char symbol) {
                         return symbol == 0 || symbol == '#' ? -1 : symbol == 'x' ? 2 : 1;
                       });
     }},
    {"hdu1429",
     [](Text& text) {
       const Grid grid = read_rows(text, number(text));
       return model_of(grid, grid.find('@'), grid.find('^'), four,
                       [](const State&, State& to, char symbol) {
                         return symbol == 0 || symbol == '*' || is_locked(to, symbol) ? -1 : 1;
                       });
     }},
};

/// '#' for what blocks, 'W' for water and '.' for land.
char ground_at(const Grid& grid, const GridRules& rules, int row, int col) {
  const char symbol = grid.at(row, col);
  if (symbol == 0) return rules.margin && grid.is_in_ring(row, col) ? '.' : '#';
  if (rules.walls.find(symbol) != std::string::npos) return '#';
  return symbol == 'W' && rules.octile ? 'W' : '.';
}

}  // namespace

Model read_model(const std::string& problem, const std::string& text) {
  Text stream(text);
  return readers.at(problem)(stream);
}

Model grid_model(const std::vector<std::string>& rows, const GridRules& rules) {
  const Grid grid{rows};
  const auto ground = [=](int row, int col) { return ground_at(grid, rules, row, col); };
  return model_of(
      grid, grid.find('S'), grid.find('G'), rules.moves,
      [=](const State& from, State& to, char symbol) -> double {
        const char here = ground(from.row, from.col);
        if (rules.octile && (ground(to.row, to.col) != here || ground(from.row, to.col) != here ||
                             ground(to.row, from.col) != here)) {
          return -1;
        }
        if (ground(to.row, to.col) == '#' && (symbol == 0 || ++to.walls_broken > rules.breaks)) {
          return -1;
        }
        if (rules.keys && symbol != 'S' && symbol != 'G' && is_locked(to, symbol)) return -1;
        double price = rules.digits && std::isdigit(symbol) != 0 && ground(to.row, to.col) != '#'
                           ? symbol - '0'
                           : rules.step_cost;
        if (rules.octile) price *= std::hypot(to.row - from.row, to.col - from.col);
        return rules.turn_cost > 0 && turns(from, to) ? price + rules.turn_cost : price;
      });
}

}  // namespace oracle
