#include <algorithm>

#include "gridproof/core/input_text.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/instance/read_layer.hpp"

namespace gridproof::language {
namespace {

using Parts = std::span<const LayoutPart>;
using Kind = LayoutPart::Kind;

bool is_layer_line(const LayoutPart& part) {
  return part.kind == Kind::line && part.items.front().kind == Item::Kind::layer;
}

bool starts_with_word(const Description& description, Parts parts) {
  if (parts.front().kind != Kind::line) return starts_with_word(description, parts.front().body);
  const Item& item = parts.front().items.front();
  return item.kind == Item::Kind::text || item.kind == Item::Kind::layer ||
         (item.kind == Item::Kind::variable &&
          description.variables[item.index].kind == Variable::Kind::word);
}

class LayoutReader {
 public:
  LayoutReader(const Description& description, TextReader& reader, const VisitInstance& visit)
      : description_(description), reader_(reader), visit_(visit) {}

  void run() {
    const Parts layout = description_.layout;
    const std::string& symbols = description_.layers.front().symbols;
    if (!starts_with_word(description_, layout)) {
      skip_title(reader_, Alphabet({.open = 0, .wall = 0, .extras = symbols}));
    }
    if (read_lone_board(layout.back().kind == Kind::cases ? layout.back().body : layout)) return;
    for (bool is_first = true; is_first || !reader_.at_end(); is_first = false) {
      if (!is_first) {
        reader_.mark_nonstandard(reader_.position(), "expected the end of the input, found more");
      }
      const Position start = start_of_next(layout);
      Draft draft(description_, reader_);
      read(layout, draft);
      if (layout.back().kind != Kind::cases) draft.emit(start, visit_);
    }
  }

 private:
  /// Leading spaces may be cells, so they are skipped only before something else.
  Position start_of_next(Parts parts) {
    if (!is_layer_line(parts.front()) ||
        description_.layers.front().symbols.find(' ') == std::string::npos) {
      reader_.at_end();
    }
    return reader_.position();
  }

  /// Where a case is a line of sizes and a board, a file may be the board alone.
  bool read_lone_board(Parts parts) {
    const auto is_size = [](const Item& item) { return item.kind == Item::Kind::size; };
    if (parts.size() != 2 || parts[0].kind != Kind::line ||
        !std::ranges::all_of(parts[0].items, is_size) || !is_layer_line(parts[1]) ||
        description_.shape.has_floors() || reader_.at_end()) {
      return false;
    }
    const std::string& symbols = description_.layers[parts[1].items.front().index].symbols;
    const std::vector<std::string_view> words = split_at_gaps(*reader_.peek_line());
    const bool is_numbers = std::ranges::all_of(words, [](std::string_view word) {
      return std::ranges::all_of(word, is_digit) && (word.size() == 1 || word.front() != '0');
    });
    const bool is_counted =
        description_.layout.size() > 1 && description_.layout.back().kind == Kind::cases;
    const bool could_be_sizes = is_numbers && (is_counted || words.size() == parts[0].items.size());
    if (could_be_sizes ||
        (!symbols.empty() && symbols.find(words.front().front()) == std::string::npos) ||
        (symbols.empty() && is_counted)) {
      return false;
    }

    const Position start = reader_.position();
    reader_.mark_nonstandard(start, "the size line is missing");
    Draft draft(description_, reader_);
    read_layer(description_, parts[1].items.front(), reader_, draft);
    if (!reader_.at_end()) reader_.fail("the end of a file that has no size line");
    draft.emit(start, visit_);
    return true;
  }

  void read(Parts parts, Draft& draft) {
    for (const LayoutPart& part : parts) {
      if (part.kind != Kind::line) {
        repeat(part, draft);
      } else if (is_layer_line(part)) {
        read_layer(description_, part.items.front(), reader_, draft);
      } else {
        for (std::size_t index = 0; index < part.items.size(); ++index) {
          read_item(std::span(part.items).subspan(index), draft);
        }
      }
    }
  }

  void repeat(const LayoutPart& part, Draft& draft) {
    const bool is_counted = part.count && !part.until;
    const Number count = is_counted ? draft.count(*part.count) : 0;
    if (count < 0) reader_.fail(reader_.last_position(), "a count", std::to_string(count));
    if (part.kind == Kind::list) draft.clear_lists(part.body);
    Number done = 0;
    for (; is_counted ? done < count : !take_end(part, done); ++done) {
      // Each round must read something, or a huge count would never end.
      const Position start = start_of_next(part.body);
      if (is_counted && !reader_.peek_line()) {
        reader_.fail(formatted("{} {} of {}",
                               part.kind == Kind::cases  ? "case"
                               : part.kind == Kind::list ? "item"
                                                         : "query",
                               done + 1, count));
      }
      if (part.kind == Kind::cases) {
        Draft own = draft;
        set_count(part, done + 1, own);
        read(part.body, own);
        own.emit(start, visit_);
        continue;
      }
      if (part.kind == Kind::list) draft.add_entry(part.body);
      read(part.body, draft);
      if (part.kind == Kind::queries) draft.end_query();
    }
    set_count(part, done, draft);
  }

  /// A count that is not in the text is the length that was found.
  void set_count(const LayoutPart& part, Number count, Draft& draft) const {
    if (part.count && part.until && part.count->op == Op::variable) {
      draft.set({.kind = Item::Kind::variable, .index = part.count->index}, count,
                reader_.last_position());
    }
  }

  bool take_end(const LayoutPart& part, Number done) {
    const std::string& end = part.until.value();
    if (reader_.at_end()) {
      if (part.kind == Kind::cases && done == 0) return false;
      if (!end.empty() && part.kind != Kind::cases) {
        reader_.fail(excerpt(end) + " after the last one");
      }
      if (!end.empty()) {
        reader_.note(reader_.position(), formatted("the closing line {} is missing", excerpt(end)));
      }
      return true;
    }
    const std::vector<std::string_view> closing = split_at_gaps(end);
    if (closing.empty() || reader_.peek_word() != closing.front()) return false;
    const std::vector<std::string_view> words = split_at_gaps(*reader_.peek_line());
    if (words.size() < closing.size() ||
        !std::equal(closing.begin(), closing.end(), words.begin())) {
      return false;
    }
    for (std::size_t word = 0; word < closing.size(); ++word) reader_.read_word();
    return true;
  }

  /// Reads the first of `items`. Quoted text may touch it, and then ends it.
  void read_item(std::span<const Item> items, Draft& draft) {
    const Item& item = items.front();
    if (item.kind == Item::Kind::text) {
      for (const std::string_view word : split_at_gaps(item.text)) {
        if (!reader_.peek_word().starts_with(word)) reader_.fail(excerpt(word));
        reader_.read_start_of_word(word.size());
      }
      return;
    }
    std::string_view word = reader_.peek_word();
    if (items.size() > 1 && !items[1].text.empty()) {
      word = word.substr(0, word.find(items[1].text.front(), 1));
    }
    const Value value = parse(item, word, draft);
    reader_.read_start_of_word(word.size());
    if (item.kind == Item::Kind::size) {
      draft.set_side(item.index, value.number(), reader_.last_position());
    } else {
      draft.set(item, value, reader_.last_position());
    }
  }

  Value parse(const Item& item, std::string_view word, const Draft& draft) {
    if (item.kind == Item::Kind::chess) {
      const auto rank = word.size() > 1 && is_letter(word[0])
                            ? parse_number<std::int32_t>(word.substr(1))
                            : std::nullopt;
      const auto rows = draft.implied_side(0);
      if (!rank || !rows || *rank < 1 || *rank > *rows) {
        reader_.fail("a square of the board, such as e2");
      }
      return Point{0, *rows - *rank, (word[0] | ' ') - 'a'};
    }
    if (item.kind == Item::Kind::variable &&
        description_.variables[item.index].kind == Variable::Kind::word) {
      if (word.empty()) reader_.fail("the word " + excerpt(item.name));
      return std::string(word);
    }
    const auto number = parse_number<Number>(word);
    if (!number || *number == infinity || *number <= -infinity) {
      reader_.fail("a whole number for " + excerpt(item.name));
    }
    return *number;
  }

  const Description& description_;
  TextReader& reader_;
  const VisitInstance& visit_;
};

}  // namespace

void read_by_layout(const Description& description, TextReader& reader,
                    const VisitInstance& visit) {
  LayoutReader(description, reader, visit).run();
}

}  // namespace gridproof::language
