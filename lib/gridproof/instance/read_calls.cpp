#include <algorithm>

#include "gridproof/core/alphabet.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/instance/json_cursor.hpp"
#include "gridproof/instance/reading.hpp"

namespace gridproof::language {
namespace {

/// One argument, which is one line of JSON.
class Argument {
 public:
  /// Takes the reader's next line, which must hold something.
  Argument(Reading& reading, const Item& item, Draft& draft)
      : reading_(reading),
        description_(reading.description),
        reader_(reading.reader),
        item_(item),
        draft_(draft),
        where_(reader_.position()),
        line_(reader_.read_line().value()),
        is_ascii_(is_plain_ascii(line_)),
        json_(line_) {}

  void read() {
    // A number and its comma take two bytes at least.
    reader_.memory.require(line_.size() / 2 * sizeof(Number), "the argument");
    if (item_.kind == Item::Kind::layer) {
      read_layer();
    } else if (item_.kind == Item::Kind::size) {
      draft_.set_side(item_.index, number(), where_);
    } else if (item_.kind != Item::Kind::variable) {
      draft_.set_coordinate(item_.index, axis_of(item_), number(), where_);
    } else if (description_.variables[item_.index].length) {
      read_list("a list", [&](Number entry) {
        draft_.start_entry(static_cast<std::size_t>(entry), where_);
        read_value();
      });
    } else {
      read_value();
    }
    if (!json_.rest().empty()) fail("one JSON value on the line");
  }

 private:
  /// Counting characters for each item of a long list would take quadratic time, so a line that is
  /// not ASCII stands for all of its places.
  [[nodiscard]] Position position() const {
    return {where_.line, where_.column + (is_ascii_ ? json_.rest().data() - line_.data() : 0)};
  }

  [[noreturn]] void fail(std::string_view expected) const {
    reader_.fail(position(), formatted("{} for {}", expected, excerpt(item_.name)),
                 json_.rest().empty() ? "the end of the line" : excerpt(json_.rest()));
  }

  /// Calls `read_item(index)` at each item, and gives their number.
  template <class ReadItem>
  Number read_list(std::string_view expected, ReadItem read_item) {
    if (!json_.take('[')) fail(expected);
    if (json_.take(']')) return 0;
    Number count = 0;
    do {
      read_item(count++);
    } while (json_.take(','));
    if (!json_.take(']')) fail("',' or ']' in the list");
    return count;
  }

  Number number() {
    const auto number = json_.take_number();
    if (!number) fail("a whole number");
    return *number;
  }

  void read_value() {
    const Variable::Kind kind = description_.variables[item_.index].kind;
    if (kind == Variable::Kind::number) return draft_.set(item_.index, number());
    if (kind == Variable::Kind::word) {
      const auto text = json_.take_string();
      if (!text || text->size() > longest_list) fail("a string");
      return draft_.set(item_.index, std::string(*text));
    }
    const std::size_t axes = description_.shape.sides.size();
    const std::string_view expected =
        axes > 2 ? "a point such as [0,1,0]" : "a point such as [0,1]";
    for (std::size_t axis = 0; axis < axes; ++axis) {
      if (!json_.take(axis == 0 ? '[' : ',')) fail(expected);
      const Position where = position();
      draft_.set_coordinate(item_.index, axis, number(), where);
    }
    if (!json_.take(']')) fail(expected);
  }

  void read_layer() {
    const std::string& symbols = description_.layers[item_.index].symbols;
    const Alphabet alphabet(symbols);
    Cells& cells = draft_.layer(item_.index);
    if (symbols.empty()) {
      cells.numbers.reserve(static_cast<std::size_t>(std::ranges::count(line_, ',')) + 1);
    }
    const auto tallies = item_.index == 0 ? reading_.markers.start(where_) : std::span<Tally>();
    const auto read_row = [&](Number /*row*/) {
      const Position where = position();
      const auto add = [&](auto row) {
        draft_.set_side(1, std::ssize(row), where);
        for (Tally& tally : tallies) tally.add_row(row, [&](std::size_t /*col*/) { return where; });
      };
      symbols.empty() ? add(read_numbers(cells.numbers))
                      : add(read_symbols(alphabet, cells.symbols));
    };
    const auto read_floor = [&](Number /*floor*/) {
      const Position where = position();
      draft_.set_side(0, read_list("a list of rows", read_row), where);
    };
    if (description_.shape.has_floors()) {
      draft_.set_side(2, read_list("a list of floors", read_floor), where_);
    } else {
      read_floor(0);
    }
    if (item_.index == 0) reading_.markers.finish(reader_);
  }

  /// These two append a row and return it.
  std::span<const Number> read_numbers(std::vector<Number>& numbers) {
    const std::size_t before = numbers.size();
    read_list("a row of numbers", [&](Number /*col*/) { numbers.push_back(number()); });
    return std::span(numbers).subspan(before);
  }

  std::string_view read_symbols(const Alphabet& alphabet, std::string& symbols) {
    const Position where = position();
    const std::size_t before = symbols.size();
    const auto text = json_.take_string();
    if (text) {
      symbols += *text;
    } else {
      read_list("a row of symbols", [&](Number /*col*/) { symbols += symbol(); });
    }
    if (text.has_value() == item_.is_split) {
      reader_.mark_nonstandard(where, item_.is_split ? "each row must be a list of symbols"
                                                     : "each row must be a string");
    }
    const std::string_view row = std::string_view(symbols).substr(before);
    if (!alphabet.spells(row)) {
      reader_.fail(
          where,
          formatted("only the symbols {} for {}", excerpt(alphabet.all()), excerpt(item_.name)),
          excerpt(row));
    }
    return row;
  }

  char symbol() {
    const std::string_view before = json_.rest();
    const auto text = json_.take_string();
    if (text && text->size() == 1) return text->front();
    json_ = JsonCursor(before);
    fail("one symbol in quotes in each cell");
  }

  Reading& reading_;
  const Description& description_;
  TextReader& reader_;
  const Item& item_;
  Draft& draft_;
  Position where_;
  std::string_view line_;
  bool is_ascii_;
  JsonCursor json_;
};

}  // namespace

void read_calls(Reading& reading) {
  TextReader& reader = reading.reader;
  const Draft blank(reading.description, reader);
  Draft draft = blank;
  do {
    reader.at_end();
    reading.start = reader.position();
    draft = blank;
    for (const Item& item : reading.description.call->arguments) {
      if (reader.at_end()) reader.fail("the argument " + excerpt(item.name));
      Argument(reading, item, draft).read();
    }
    reading.emit(draft);
  } while (!reader.at_end());
}

}  // namespace gridproof::language
