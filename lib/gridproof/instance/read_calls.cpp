#include <nlohmann/json.hpp>

#include "gridproof/core/text.hpp"
#include "gridproof/instance/draft.hpp"

namespace gridproof::language {
namespace {

using Json = nlohmann::json;

/// One argument, which is one line of JSON.
class Argument {
 public:
  Argument(const Description& description, const Item& item, TextReader& reader, Draft& draft)
      : description_(description), item_(item), reader_(reader), draft_(draft) {}

  void read() {
    if (reader_.at_end()) reader_.fail("the argument " + excerpt(item_.name));
    where_ = reader_.position();
    line_ = reader_.read_line().value();
    reader_.memory.require(16 * line_.size(), "the argument");
    const Json json = Json::parse(line_, nullptr, false);
    if (json.is_discarded()) fail("one JSON value on the line");
    if (item_.kind == Item::Kind::layer) return read_layer(json);
    if (item_.kind == Item::Kind::size) return draft_.set_side(item_.index, number(json), where_);
    if (item_.kind != Item::Kind::variable) return draft_.set(item_, number(json), where_);

    const Variable& variable = description_.variables[item_.index];
    if (!variable.length) return draft_.set(item_, value(variable, json), where_);
    if (!json.is_array() || json.size() > longest_list) fail("a list");
    std::vector<Value> entries;
    for (const Json& entry : json) entries.push_back(value(variable, entry));
    draft_.set(item_, Value::list(std::move(entries)), where_);
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    reader_.fail(where_, formatted("{} for {}", expected, excerpt(item_.name)), excerpt(line_));
  }

  [[nodiscard]] Number number(const Json& json) const {
    const bool fits = json.is_number_unsigned()
                          ? json.get<std::uint64_t>() < infinity
                          : json.is_number_integer() && json.get<Number>() > -infinity;
    if (!fits) fail("whole numbers");
    return json.get<Number>();
  }

  [[nodiscard]] Value value(const Variable& variable, const Json& json) const {
    if (variable.kind == Variable::Kind::number) return number(json);
    if (variable.kind == Variable::Kind::word) {
      if (!json.is_string()) fail("a string");
      return json.get<std::string>();
    }
    if (!json.is_array() || json.size() != description_.shape.sides.size()) {
      fail("a point such as [0,1]");
    }
    const auto part = [&](std::size_t index) {
      return static_cast<std::int32_t>(std::clamp<Number>(number(json[index]), -1, 2'000'000'001) -
                                       description_.origin);
    };
    return Point{json.size() > 2 ? part(2) : 0, part(0), part(1)};
  }

  void read_layer(const Json& json) {
    const bool has_floors = description_.shape.has_floors();
    if (!has_floors) return read_floor(json);
    if (!json.is_array()) fail("a list of floors");
    draft_.set_side(2, std::ssize(json), where_);
    for (const Json& floor : json) read_floor(floor);
  }

  void read_floor(const Json& rows) {
    if (!rows.is_array()) fail("a list of rows");
    draft_.set_side(0, std::ssize(rows), where_);
    const std::string& symbols = description_.layers[item_.index].symbols;
    Cells& cells = draft_.instance.layers[item_.index];
    for (const Json& row : rows) {
      if (!row.is_array() && (symbols.empty() || !row.is_string())) fail("a list of rows");
      if (symbols.empty()) {
        draft_.set_side(1, std::ssize(row), where_);
        for (const Json& cell : row) cells.numbers.push_back(number(cell));
        continue;
      }
      if (row.is_array() != item_.is_split) {
        reader_.mark_nonstandard(where_, item_.is_split ? "each row must be a list of symbols"
                                                        : "each row must be a string");
      }
      const std::string text = row_text(row);
      if (text.find_first_not_of(symbols) != std::string::npos) {
        fail("only the symbols " + excerpt(symbols));
      }
      draft_.set_side(1, std::ssize(text), where_);
      cells.symbols += text;
    }
  }

  [[nodiscard]] std::string row_text(const Json& row) const {
    if (row.is_string()) return row.get<std::string>();
    std::string text;
    for (const Json& cell : row) {
      if (!cell.is_string() || cell.get_ref<const std::string&>().size() != 1) {
        fail("one symbol in quotes for each cell");
      }
      text += cell.get_ref<const std::string&>();
    }
    return text;
  }

  const Description& description_;
  const Item& item_;
  TextReader& reader_;
  Draft& draft_;
  Position where_;
  std::string_view line_;
};

}  // namespace

void read_calls(const Description& description, TextReader& reader, const VisitInstance& visit) {
  do {
    reader.at_end();
    const Position start = reader.position();
    Draft draft(description, reader);
    for (const Item& item : description.call->arguments) {
      Argument(description, item, reader, draft).read();
    }
    draft.emit(start, visit);
  } while (!reader.at_end());
}

}  // namespace gridproof::language
