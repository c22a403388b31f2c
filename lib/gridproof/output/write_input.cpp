#include "gridproof/output/write_input.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/ranges.h>

#include "gridproof/core/text.hpp"
#include "gridproof/model/value_text.hpp"

namespace gridproof::language {
namespace {

class InputWriter {
 public:
  InputWriter(std::string& text, const Description& description, std::size_t count, CaseAt case_at,
              SwappedAxes swapped = {})
      : description_(description),
        case_count_(count),
        case_at_(std::move(case_at)),
        swapped_(swapped),
        instance_(&case_at_(0)),
        text_(text) {}

  /// Whether it wrote the closing line of a block too soon.
  [[nodiscard]] bool has_false_end() const { return has_false_end_; }

  void run() {
    if (!description_.call) return write(description_.layout);
    for (std::size_t index = 0; index < case_count_; ++index) {
      if (index > 0) instance_ = &case_at_(index);
      for (const Item& item : description_.call->arguments) {
        append_json(text_, item.kind == Item::Kind::layer ? nested_lists(item) : value_of(item),
                    {description_.origin, description_.shape.has_floors()});
        text_ += '\n';
      }
    }
  }

 private:
  void write(const std::vector<LayoutPart>& parts) {
    note_counts(parts);
    for (const LayoutPart& part : parts) {
      if (part.kind != LayoutPart::Kind::line) {
        write_block(part);
      } else if (part.items.front().kind == Item::Kind::layer) {
        write_layer(part.items.front());
      } else {
        write_line(part.items);
      }
    }
  }

  void note_counts(const std::vector<LayoutPart>& parts) {
    for (const LayoutPart& part : parts) {
      if (part.count && part.count->op == Op::variable) {
        counts_[part.count->index] = static_cast<Number>(rounds_of(part));
      }
    }
  }

  [[nodiscard]] std::size_t rounds_of(const LayoutPart& block) const {
    if (block.kind == LayoutPart::Kind::cases) return case_count_;
    if (block.kind == LayoutPart::Kind::queries) return instance_->queries.size();
    for (const LayoutPart& line : block.body) {
      for (const Item& item : line.items) {
        if (item.kind != Item::Kind::text) return whole(item.index).items().size();
      }
    }
    return 0;
  }

  void write_block(const LayoutPart& block) {
    for (std::size_t round = 0; round < rounds_of(block); ++round) {
      if (round > 0 && block.is_spaced) text_ += '\n';
      if (block.kind == LayoutPart::Kind::cases && round > 0) instance_ = &case_at_(round);
      if (block.kind == LayoutPart::Kind::queries) query_ = round;
      entry_ = round;
      const std::size_t start = text_.size();
      write(block.body);
      has_false_end_ = has_false_end_ || (block.until && has_line_at(start, *block.until));
    }
    if (block.until && !block.until->empty()) append(text_, "{}\n", *block.until);
  }

  [[nodiscard]] bool has_line_at(std::size_t start, std::string_view line) const {
    const std::string_view rest = std::string_view(text_).substr(start);
    return !line.empty() && rest.size() > line.size() && rest.starts_with(line) &&
           is_space(rest[line.size()]);
  }

  void write_line(const std::vector<Item>& items) {
    bool needs_space = false;
    for (const Item& item : items) {
      const bool is_text = item.kind == Item::Kind::text;
      if (std::exchange(needs_space, !is_text) && !is_text) text_ += ' ';
      is_text ? static_cast<void>(text_ += item.text) : append_text(text_, value_of(item), {});
    }
    text_ += '\n';
  }

  void write_layer(const Item& item) {
    const Cells& cells = instance_->layers[item.index];
    const auto cols = static_cast<std::size_t>(instance_->cols);
    const auto rows = static_cast<std::size_t>(instance_->rows);
    for (std::size_t row = 0; row < rows * static_cast<std::size_t>(instance_->floors); ++row) {
      if (const std::string& wall = description_.layers[item.index].wall_spelling; !wall.empty()) {
        for (const char symbol : cells.symbols.substr(row * cols, cols)) {
          symbol == '#' ? text_ += wall : text_ += symbol;
        }
      } else if (cells.numbers.empty()) {
        text_.append(cells.symbols, row * cols, cols);
      } else {
        append(text_, "{}", fmt::join(std::span(cells.numbers).subspan(row * cols, cols), " "));
      }
      text_ += item.is_spaced && (row + 1) % rows == 0 ? "\n\n" : "\n";
    }
  }

  [[nodiscard]] Value nested_lists(const Item& item) const {
    std::vector<Value> floors;
    std::vector<Value> rows;
    std::vector<Value> row;
    std::string symbols;
    const bool is_text = instance_->layers[item.index].numbers.empty() && !item.is_split;
    instance_->for_each_cell(0, [&](Point cell) {
      const Value value = instance_->at(item.index, cell);
      is_text ? static_cast<void>(symbols += value.text()) : row.push_back(value);
      if (cell.col + 1 < instance_->cols) return;
      rows.push_back(is_text ? Value(std::exchange(symbols, {}))
                             : Value::list(std::exchange(row, {})));
      if (cell.row + 1 == instance_->rows) floors.push_back(Value::list(std::exchange(rows, {})));
    });
    return description_.shape.has_floors() ? Value::list(std::move(floors)) : floors.front();
  }

  [[nodiscard]] const Value& whole(std::size_t variable) const {
    const bool is_of_query = description_.variables[variable].scope == Scope::one_query;
    return (is_of_query ? instance_->queries[query_] : instance_->values)[variable];
  }

  [[nodiscard]] Value value_of(const Item& item) const {
    if (item.kind == Item::Kind::size) {
      return Number{
          instance_->side(swapped_.in_size && item.index < 2 ? 1 - item.index : item.index)};
    }
    if (const auto count = counts_.find(item.index); count != counts_.end()) return count->second;
    const Value& all = whole(item.index);
    const Value& value =
        all.is_list() && !description_.call ? all.items().values().at(entry_) : all;
    switch (item.kind) {
      case Item::Kind::row:
        return (swapped_.in_points ? value.point().col : value.point().row) + description_.origin;
      case Item::Kind::col:
        return (swapped_.in_points ? value.point().row : value.point().col) + description_.origin;
      case Item::Kind::floor: return value.point().floor + description_.origin;
      case Item::Kind::chess:
        return formatted("{:c}{}", static_cast<char>('a' + value.point().col),
                         instance_->rows - value.point().row);
      default: return value;
    }
  }

  const Description& description_;
  std::size_t case_count_;
  CaseAt case_at_;
  SwappedAxes swapped_;
  const Instance* instance_;
  std::size_t query_ = 0;
  std::size_t entry_ = 0;
  std::map<std::size_t, Number> counts_;
  std::string& text_;
  bool has_false_end_ = false;
};

}  // namespace

std::string write_input(const Description& description, std::span<const Instance> input,
                        SwappedAxes swapped) {
  std::string text;
  const auto case_at = [&](std::size_t index) -> const Instance& { return input[index]; };
  InputWriter(text, description, input.size(), case_at, swapped).run();
  return text;
}

void append_input(std::string& text, const Description& description, std::size_t count,
                  const CaseAt& case_at) {
  InputWriter(text, description, count, case_at).run();
}

bool looks_like_end(const Description& description, const Instance& instance) {
  std::string text;
  InputWriter writer(text, description, 1,
                     [&](std::size_t) -> const Instance& { return instance; });
  writer.run();
  return writer.has_false_end();
}

std::string as_read(const Description& description, std::string_view text) {
  const std::string& wall = description.layers.front().wall_spelling;
  std::string read;
  for (std::size_t length = 0; !text.empty();
       text.remove_prefix(std::min(length + wall.size(), text.size()))) {
    length = wall.empty() ? text.size() : std::min(text.find(wall), text.size());
    read.append(text.substr(0, length)).append(length < text.size() ? 1 : 0, '#');
  }
  return read;
}

}  // namespace gridproof::language
