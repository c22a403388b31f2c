#include "gridproof/synthesis/paint.hpp"

#include <algorithm>
#include <numeric>

#include "gridproof/core/text.hpp"
#include "gridproof/generate/patterns.hpp"
#include "gridproof/model/operations.hpp"

namespace gridproof::language {
namespace {

class Painter {
 public:
  Painter(Workbench& bench, std::size_t layer, const Palette& palette)
      : bench_(bench),
        instance_(bench.instance),
        random_(bench.random),
        layer_(layer),
        palette_(palette),
        cell_count_(static_cast<Number>(instance_.cell_count())) {}

  std::vector<Point> run() && {
    Cells& cells = instance_.layers[layer_] = {};
    const Layer& layer = bench_.description.layers[layer_];
    const auto size = static_cast<std::size_t>(cell_count_);
    layer.symbols.empty() ? cells.numbers.resize(size) : cells.symbols.resize(size);
    if (layer.is_distinct) {
      deal_distinct();
      return {};
    }
    if (palette_.ground.size() > 3 && random_.percent(12)) {
      draw_slope();
    } else {
      draw_pattern();
      add_extras();
    }
    if (layer_ == 0) {
      if (bench_.description.border) draw_border();
      place_markers();
    }
    return std::move(ends_);
  }

 private:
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

  void draw_walls(Canvas& canvas, int pattern) {
    switch (pattern) {
      case 0: break;
      case 1: return patterns::serpentine(canvas);
      case 2: return patterns::spiral(canvas);
      case 3: return patterns::zigzag(canvas);
      case 4: return patterns::perfect_maze(canvas);
      case 5: return patterns::barriers(canvas);
      default: patterns::scatter_walls(canvas, random_.pick({5, 15, 25, 35, 50, 75}));
    }
  }

  /// Where the rules name no wall, any two values may be the pattern's.
  void draw_pattern() {
    const bool has_walls = !palette_.walls.empty();
    ground_ = random_.percent(has_walls ? 90 : 55) ? palette_.open : any_ground();
    const Value wall =
        has_walls && random_.percent(85) ? random_.pick(palette_.walls) : any_ground();
    // The pattern lies inside a border, and may be turned on its side.
    const int inset =
        layer_ == 0 && bench_.description.border && std::min(instance_.rows, instance_.cols) > 2
            ? 1
            : 0;
    const bool is_turned = random_.percent(50);
    const auto cell_of = [&](Cell drawn, int floor) {
      if (is_turned) std::swap(drawn.row, drawn.col);
      return Point{floor, drawn.row + inset, drawn.col + inset};
    };
    Size size{instance_.rows - 2 * inset, instance_.cols - 2 * inset};
    if (is_turned) std::swap(size.rows, size.cols);
    const int pattern = random_.between(0, 11);
    for (int floor = 0; floor < instance_.floors; ++floor) {
      Canvas canvas{random_, Board(size, '.'), '.', '#'};
      draw_walls(canvas, pattern);
      for_each_cell(size, [&](Cell cell) {
        instance_.set(layer_, cell_of(cell, floor), canvas.board[cell] == '#' ? wall : ground_);
      });
      if (canvas.corridor && random_.percent(70)) {
        ends_ = {cell_of(canvas.corridor->goals.front(), floor),
                 cell_of(canvas.corridor->starts.front(), 0)};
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
    ends_.resize(2);
    instance_.for_each_cell(0, [&](Point cell) {
      if (cell.row % 2 == 1) cell.col = instance_.cols - 1 - cell.col;
      const Number level = std::min(place++ / run, top);
      const Value value =
          is_range() ? Value(palette_.allowed.least + level) : *(levels.begin() + level);
      instance_.set(layer_, cell, palette_.is_marker(value) ? palette_.open : value);
      ends_.front() = cell;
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
      const Value twin = static_cast<char>(*letter ^ ('a' ^ 'A'));
      if (palette_.allowed.has(twin) && !palette_.is_marker(twin)) extras.push_back(twin);
    }
    if (!ends_.empty() || random_.percent(50)) {
      std::erase_if(extras, [&](const Value& extra) {
        return std::ranges::count(palette_.walls, extra) > 0;
      });
    }
    const int percent = random_.pick({0, 0, 0, 10, 30, 60, 100});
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
    border_ = as_list(bench_.evaluate(*bench_.description.border));
    std::vector<Value> symbols = border_->items().values();
    std::erase_if(symbols, [&](const Value& symbol) { return palette_.is_marker(symbol); });
    if (symbols.empty()) symbols.push_back(palette_.open);
    const int percent = random_.pick({0, 0, 10, 50});
    instance_.for_each_cell(0, [&](Point cell) {
      if (instance_.has_on_edge(cell)) {
        instance_.set(0, cell, random_.percent(percent) ? random_.pick(symbols) : symbols.front());
      }
    });
  }

  void place_markers() {
    // With many kinds of optional marker, a small board has room for only a few.
    const int keenness = random_.pick({0, 10, 40, 100});
    for (const Occurrence& occurrence : bench_.description.occurrences) {
      const Allowed times = bench_.allowed(occurrence.times);
      const Value markers = as_list(bench_.evaluate(occurrence.cells));
      for (const Value& marker : markers.items()) {
        for (Number count = count_of(times, random_.percent(keenness)); count > 0; --count) {
          place(marker);
        }
      }
    }
  }

  Number count_of(const Allowed& times, bool is_keen) {
    if (times.choices) {
      const std::vector<Value>& counts = times.choices->items().values();
      return (is_keen ? random_.pick(counts) : std::ranges::min(counts)).number();
    }
    return is_keen ? bench_.edgy_between(times.least, std::min(times.most, cell_count_ / 2))
                   : times.least;
  }

  void place(const Value& marker) {
    const bool fits_border = !border_ || contains(*border_, marker);
    for (int tries = 0; tries < 50; ++tries) {
      Point cell = bench_.any_cell();
      if (!ends_.empty()) {
        cell = ends_.back();
        ends_.pop_back();
      } else if (fits_border && random_.percent(border_ ? 70 : 20)) {
        cell = random_.percent(border_ ? 5 : 50) ? bench_.corner() : bench_.edge_cell();
      }
      if (palette_.is_marker(instance_.at(0, cell)) ||
          (!fits_border && instance_.has_on_edge(cell))) {
        continue;
      }
      instance_.set(0, cell, marker);
      return;
    }
  }

  Workbench& bench_;
  Instance& instance_;
  Random& random_;
  std::size_t layer_;
  const Palette& palette_;
  Number cell_count_;
  Value ground_;
  std::optional<Value> border_;
  std::vector<Point> ends_;
};

}  // namespace

std::vector<Point> paint(Workbench& bench, std::size_t layer, const Palette& palette) {
  return Painter(bench, layer, palette).run();
}

}  // namespace gridproof::language
