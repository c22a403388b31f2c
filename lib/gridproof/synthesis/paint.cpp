#include "gridproof/synthesis/paint.hpp"

#include <algorithm>
#include <array>

#include "gridproof/core/text.hpp"
#include "gridproof/generate/patterns.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {
namespace {

/// A symmetry of the rectangle, and how far it lies within the board.
struct Projection {
  bool transposes = false;
  bool flips_rows = false;
  bool flips_cols = false;
  int inset = 0;
  /// Of the part of a floor that it covers.
  Size size = {};

  [[nodiscard]] Size canvas_size() const { return transposes ? Size{size.cols, size.rows} : size; }
  [[nodiscard]] Point apply(Cell cell, int floor) const {
    if (transposes) std::swap(cell.row, cell.col);
    return {floor, inset + (flips_rows ? size.rows - 1 - cell.row : cell.row),
            inset + (flips_cols ? size.cols - 1 - cell.col : cell.col)};
  }
};

class Painter {
 public:
  Painter(Workbench& bench, std::size_t layer, const Recipe& recipe)
      : bench_(bench),
        instance_(bench.instance),
        random_(bench.random),
        layer_(layer),
        recipe_(recipe),
        palette_(bench.palette(layer)),
        cell_count_(static_cast<Number>(instance_.cell_count())) {}

  std::optional<Ends> run() && {
    ground_ = choose_ground();
    fill_layer(instance_, layer_, ground_);
    if (bench_.description.layers[layer_].is_distinct) {
      deal_distinct();
      return std::nullopt;
    }
    if (recipe_.ground == Ground::slope ||
        (is_freehand() && palette_.ground.size() > 3 && random_.percent(12))) {
      draw_slope();
    } else {
      draw_walls();
      add_ground();
    }
    if (layer_ == 0 && bench_.description.border) draw_border();
    return ends_;
  }

 private:
  /// Where the rules name no wall, any two values may be those of any pattern.
  [[nodiscard]] bool is_freehand() const {
    return palette_.walls.empty() && recipe_.ground == Ground::mixed;
  }

  Value choose_ground() {
    if (recipe_.ground == Ground::dearest) return palette_.dearest.value_or(palette_.open);
    return is_freehand() && random_.percent(45) ? any_ground() : palette_.open;
  }

  [[nodiscard]] bool is_range() const { return !palette_.allowed.choices; }

  Value any_ground() {
    if (!is_range() || random_.percent(30)) return random_.pick(palette_.ground);
    const Value number = bench_.edgy_between(palette_.allowed.least, palette_.allowed.most);
    return palette_.is_marker(number) ? palette_.open : number;
  }

  void deal_distinct() {
    std::vector<Value> values;
    if (is_range()) {
      const Number least = palette_.allowed.least;
      const Number stride =
          bench_.edgy_between(1, (palette_.allowed.most - least + 1) / cell_count_);
      for (Number index = 0; index < cell_count_; ++index) {
        values.emplace_back(least + index * stride);
      }
    } else {
      values = palette_.allowed.choices->items().values();
    }
    std::size_t dealt = 0;
    const bool is_shuffled = random_.percent(90);
    instance_.for_each_cell(0, [&](Point cell) {
      const Number next = static_cast<Number>(std::min(dealt++, values.size() - 1));
      const Number other = is_shuffled ? bench_.between(next, std::ssize(values) - 1) : next;
      std::iter_swap(values.begin() + next, values.begin() + other);
      instance_.set(layer_, cell, *(values.begin() + next));
    });
  }

  Projection choose_projection() {
    const int inset =
        layer_ == 0 && bench_.description.border && std::min(instance_.rows, instance_.cols) > 2
            ? 1
            : 0;
    // A corridor begins in the corner of a fixed start.
    const std::optional<Point> start = fixed_cell(bench_, bench_.traits.start);
    return {random_.percent(50),
            start ? 2 * start->row > instance_.rows : random_.percent(50),
            start ? 2 * start->col > instance_.cols : random_.percent(50),
            inset,
            {instance_.rows - 2 * inset, instance_.cols - 2 * inset}};
  }

  Value choose_wall() {
    if (palette_.walls.empty()) return any_ground();
    const bool is_for_breaks = recipe_.obstacles == Obstacles::breakable_goal ||
                               recipe_.obstacles == Obstacles::breakable_walls;
    return is_for_breaks ? bench_.traits.breakable.value() : random_.pick(palette_.walls);
  }

  /// A corridor fills every other floor, and goes on through a hole in the solid one between.
  void draw_walls() {
    auto draw = recipe_.draw_walls;
    if (is_freehand() && random_.percent(45)) {
      draw = random_.pick(std::array{patterns::serpentine, patterns::spiral, patterns::zigzag,
                                     patterns::maze_with_loops, patterns::barriers});
    }
    if (draw == nullptr || (palette_.walls.empty() && !is_freehand())) return;
    const Value wall = choose_wall();
    const Projection projection = choose_projection();
    const Size size = projection.canvas_size();
    Canvas canvas{random_, Board(size, '.'), '.', '#'};
    for (int floor = 0; floor < instance_.floors; ++floor) {
      if (!canvas.corridor) {
        canvas.board = Board(size, canvas.open);
        draw(canvas);
      }
      const bool is_solid = canvas.corridor && floor % 2 == 1;
      for_each_cell(size, [&](Cell cell) {
        if (is_solid || canvas.board[cell] == canvas.wall) {
          instance_.set(layer_, projection.apply(cell, floor), wall);
        }
      });
      if (!canvas.corridor) continue;
      const auto [start, goal] = *canvas.corridor;
      ends_ = {projection.apply(start, 0), projection.apply(floor % 4 < 2 ? goal : start, floor)};
      if (is_solid) instance_.set(layer_, ends_->goal, ground_);
    }
  }

  void add_ground() {
    const std::string& keys = bench_.traits.keys;
    const bool has_keys = layer_ == 0 && !keys.empty();
    // All the keys on open ground give a search the most states.
    const bool wants_all_keys =
        recipe_.obstacles == Obstacles::walled_goal ||
        (recipe_.ground == Ground::dearest && recipe_.draw_walls == nullptr);
    if (has_keys && wants_all_keys) return scatter_keys(2 * std::ssize(keys), 1);
    if (recipe_.ground != Ground::mixed) return;
    if (has_keys && random_.percent(80)) {
      return scatter_keys(bench_.between(0, std::min(2 * std::ssize(keys), cell_count_ / 2)), 2);
    }
    if (!palette_.extras.empty() || palette_.walls.size() > 1 || is_freehand()) add_extras();
  }

  /// The first `symbols` of a key, its door, the next key and so on.
  void scatter_keys(Number symbols, int most_copies) {
    for (Number nth = 0; nth < symbols; ++nth) {
      const char key = bench_.traits.keys[static_cast<std::size_t>(nth / 2)];
      const Value symbol = nth % 2 == 0 ? key : other_case(key);
      for (int copies = palette_.is_marker(symbol) ? 1 : random_.between(1, most_copies);
           copies > 0; --copies) {
        instance_.set(0, bench_.any_cell(), symbol);
      }
    }
  }

  /// The values rise in their order, row by row and back again, as heights that can be climbed do.
  void draw_slope() {
    std::vector<Value> levels = palette_.ground;
    std::ranges::sort(levels);
    const Number top = is_range()
                           ? std::min(palette_.allowed.most - palette_.allowed.least, cell_count_)
                           : std::ssize(levels) - 1;
    const Number run = bench_.edgy_between(1, cell_count_ / (top + 1));
    Number place = 0;
    ends_.emplace();
    instance_.for_each_cell(0, [&](Point cell) {
      if (cell.row % 2 == 1) cell.col = instance_.cols - 1 - cell.col;
      const Number level = std::min(place++ / run, top);
      const Value value =
          is_range() ? Value(palette_.allowed.least + level) : *(levels.begin() + level);
      instance_.set(layer_, cell, palette_.is_marker(value) ? palette_.open : value);
      ends_->goal = cell;
    });
  }

  /// A few cells or many of the pattern's ground take other values.
  void add_extras() {
    std::vector<Value> extras;
    for (int kinds = random_.pick({1, 2, 3, 8, 50}); kinds > 0; --kinds) {
      extras.push_back(any_ground());
      // A small letter and its capital are often a key and its door.
      const char* const letter = extras.back().as<char>();
      if (letter == nullptr || !is_letter(*letter)) continue;
      const Value twin = other_case(*letter);
      if (palette_.allowed.has(twin) && !palette_.is_marker(twin)) extras.push_back(twin);
    }
    if (ends_ || random_.percent(70)) {
      std::erase_if(extras, [&](const Value& extra) { return palette_.is_wall(extra); });
    }
    const int percent = random_.pick({0, 0, 10, 30, 60, 100});
    if (extras.empty()) return;
    if (percent == 0) {
      extras.resize(std::min<std::size_t>(
          extras.size(), static_cast<std::size_t>(bench_.between(0, cell_count_ / 2))));
      for (const Value& extra : extras) instance_.set(layer_, bench_.any_cell(), extra);
      return;
    }
    const bool is_noise = is_range() && random_.percent(40);
    const Number top = bench_.edgy_between(palette_.allowed.least, palette_.allowed.most);
    instance_.for_each_cell(0, [&](Point cell) {
      if (instance_.at(layer_, cell) != ground_ || !random_.percent(percent)) return;
      const Value extra =
          is_noise ? bench_.between(palette_.allowed.least, top) : random_.pick(extras);
      if (!palette_.is_marker(extra)) instance_.set(layer_, cell, extra);
    });
  }

  void draw_border() {
    std::vector<Value> symbols =
        as_list(bench_.evaluate(*bench_.description.border)).items().values();
    std::erase_if(symbols, [&](const Value& symbol) { return palette_.is_marker(symbol); });
    if (symbols.empty()) symbols.push_back(palette_.open);
    const int percent = recipe_.ground == Ground::mixed ? random_.pick({0, 0, 10, 50}) : 0;
    instance_.for_each_cell(0, [&](Point cell) {
      if (instance_.has_on_edge(cell)) {
        instance_.set(0, cell, random_.percent(percent) ? random_.pick(symbols) : symbols.front());
      }
    });
  }

  Workbench& bench_;
  Instance& instance_;
  Random& random_;
  std::size_t layer_;
  const Recipe& recipe_;
  const Palette& palette_;
  Number cell_count_;
  Value ground_;
  std::optional<Ends> ends_;
};

}  // namespace

void fill_layer(Instance& instance, std::size_t layer, const Value& value) {
  Cells& cells = instance.layers[layer] = {};
  const auto size = static_cast<std::size_t>(instance.cell_count());
  if (value.is_number()) {
    cells.numbers.assign(size, value.number());
  } else {
    cells.symbols.assign(size, value.text().front());
  }
}

std::optional<Ends> paint(Workbench& bench, std::size_t layer, const Recipe& recipe) {
  return Painter(bench, layer, recipe).run();
}

}  // namespace gridproof::language
