#include <algorithm>

#include "gridproof/core/list_reader.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/core/title.hpp"
#include "gridproof/instance/item_reader.hpp"
#include "gridproof/instance/layer_reader.hpp"
#include "gridproof/instance/layout_survey.hpp"
#include "gridproof/instance/omissions.hpp"

namespace gridproof::language {
namespace {

using Block = LayoutPart::Kind;

bool is_all_zeros(std::string_view line) {
  return line.find_first_not_of("0 ") == std::string_view::npos;
}

/// Whether `words` come next, on whichever lines.
bool words_follow(TextReader& reader, std::span<const std::string_view> words) {
  for (std::size_t distance = 0; !words.empty(); ++distance) {
    const std::optional<std::string> line = reader.look_ahead(distance);
    if (!line) return false;
    for (const std::string_view word : split_at_gaps(*line)) {
      if (words.empty()) break;
      if (word != words.front()) return false;
      words = words.subspan(1);
    }
  }
  return true;
}

class LayoutReader {
 public:
  explicit LayoutReader(Reading& reading)
      : reading_(reading),
        description_(reading.description),
        reader_(reading.reader),
        items_(reading),
        layers_(reading),
        blank_(description_, reader_),
        draft_(blank_) {}

  void run() {
    if (!may_start_with_word(description_)) skip_title(reader_, layers_.alphabet(0));
    if (take_lone_board()) return;
    read_input();
    while (!reader_.at_end()) {
      reader_.mark_nonstandard(reader_.position(), "expected the end of the input, found more");
      if (has_cases()) {
        read_input_after_cases();
      } else if (!is_opening_bracket(reader_.peek_word().front()) || !take_lone_board()) {
        read_input();
      }
    }
  }

 private:
  [[nodiscard]] bool has_cases() const { return description_.layout.back().kind == Block::cases; }

  void read_input() {
    reading_.start = start_of_next(description_.layout);
    draft_ = blank_;
    read(description_.layout, draft_);
    if (!has_cases()) reading_.emit(draft_);
  }

  /// What follows the last case is more often a wrong count than another input. To pass for one, it
  /// must give a case, and keep to the lines of the layout until then.
  void read_input_after_cases() {
    const LayoutPart& cases = description_.layout.back();
    const Number before = reading_.cases;
    const Position where = reader_.position();
    const std::string found = excerpt(reader_.peek_word());
    strict_until_case_ = before + 1;
    try {
      read_input();
    } catch (const InputError&) {
      if (reading_.cases > before) throw;
    }
    if (reading_.cases > before) return;
    reader_.fail(
        where,
        "the end of the file after " + (!cases.until                 ? counted(before, "case")
                                        : is_all_zeros(*cases.until) ? "the closing zeros"
                                                                     : excerpt(*cases.until)),
        found);
  }

  /// Leading spaces may be cells, so they are skipped only before something else.
  Position start_of_next(LayoutParts parts) {
    const LayoutPart& line = first_line(parts);
    if (!is_layer_line(line) || layers_.alphabet(line.items.front().index).read(' ') == 0) {
      reader_.at_end();
    }
    return reader_.position();
  }

  /// Where a case is a line of sizes and a board, a file may be the board alone.
  bool take_lone_board() {
    const Item* const item = lone_layer(description_);
    if (item == nullptr ||
        !lone_rows_follow(description_, layers_.alphabet(item->index), reader_)) {
      return false;
    }
    reading_.start = reader_.position();
    reader_.mark_nonstandard(reading_.start, "the size line is missing");
    draft_ = blank_;
    layers_.read(*item, draft_);
    if (!reader_.at_end()) reader_.fail("the end of a file that has no size line");
    reading_.emit(draft_);
    return true;
  }

  void read(LayoutParts parts, Draft& draft) {
    for (const LayoutPart& part : parts) {
      if (part.kind != Block::line) {
        repeat(part, draft);
      } else if (is_layer_line(part)) {
        read_layer(part.items.front(), draft);
      } else {
        read_line(part.items, draft);
      }
    }
  }

  void read_line(std::span<const Item> items, Draft& draft) {
    std::optional<std::int64_t> size_line;
    for (; !items.empty(); items = items.subspan(1)) {
      items_.read(items, draft);
      if (items.front().kind != Item::Kind::size) continue;
      const std::int64_t line = reader_.last_position().line;
      parted_sizes_ = size_line != line ? size_line : std::nullopt;
      size_line = line;
    }
    if (reading_.cases < strict_until_case_) reader_.end_line();
  }

  void read_layer(const Item& item, Draft& draft) {
    reader_.end_line();
    const Alphabet& alphabet = layers_.alphabet(item.index);
    if (!item.fill || !draft.side(0) || !draft.side(1) ||
        !rows_are_absent(description_, item, alphabet, *draft.side(1), reader_)) {
      return layers_.read(item, draft);
    }
    // With no rows to check them against, two rows of digits would pass for the sizes.
    if (parted_sizes_) {
      reader_.fail({*parted_sizes_, 1}, "both sizes on one line",
                   "a number on each line; a board needs a size line, and rows of " +
                       excerpt(alphabet.all()));
    }
    layers_.fill(item, draft);
  }

  void repeat(const LayoutPart& block, Draft& draft) {
    const bool is_counted = block.count && !block.until;
    const Number count = is_counted ? draft.count(*block.count) : 0;
    std::optional<Draft> own;
    Number done = 0;
    for (; is_counted ? done < count : !take_end(block, done); ++done) {
      // Each round must read something, or a huge count would never end.
      const Position start = start_of_next(block.body);
      if (is_counted && !reader_.peek_line()) {
        reader_.fail(formatted("{} {} of {}", round_name(block), done + 1, count));
      }
      if (block.kind == Block::cases) {
        reading_.start = start;
        own = draft;
        set_count(block, done + 1, *own);
        read(block.body, *own);
        reading_.emit(*own);
        continue;
      }
      if (block.kind == Block::list) draft.start_entry(static_cast<std::size_t>(done), start);
      read(block.body, draft);
      if (block.kind == Block::queries) draft.end_query();
    }
    set_count(block, done, draft);
  }

  static std::string_view round_name(const LayoutPart& block) {
    return block.kind == Block::cases ? "case" : block.kind == Block::list ? "item" : "query";
  }

  /// A count that is not in the text is the length that was found.
  static void set_count(const LayoutPart& block, Number count, Draft& draft) {
    if (block.count && block.until && block.count->op == Op::variable) {
      draft.set(block.count->index, count);
    }
  }

  bool take_end(const LayoutPart& block, Number done) {
    const std::string& end = block.until.value();
    if (!reader_.at_end()) return !end.empty() && take_closing_line(block);
    if (block.kind == Block::cases && done == 0) return false;
    if (end.empty()) return true;
    if (block.kind != Block::cases) {
      reader_.fail(formatted("{}, or {} after the last one",
                             block.kind == Block::list ? "an item" : "a query", excerpt(end)));
    }
    reader_.note(reader_.position(), formatted("the closing line {} is missing",
                                               is_all_zeros(end) ? "of zeros" : excerpt(end)));
    return true;
  }

  bool take_closing_line(const LayoutPart& block) {
    const std::string_view next = reader_.peek_word();
    if (block.until->find(next) == std::string::npos) return false;
    const std::vector<std::string_view> words = split_at_gaps(*block.until);
    if (words.empty() || words.front() != next) return false;
    // Where no round can start with a zero, one is the closing line, be it cut short or mistyped.
    const Item::Kind first = first_line(block.body).items.front().kind;
    const bool counts_from_one =
        first == Item::Kind::size ||
        (description_.origin > 0 && (first == Item::Kind::row || first == Item::Kind::col));
    if (!(next == "0" && counts_from_one) && !words_follow(reader_, words)) return false;
    for (const std::string_view word : words) reader_.expect_word(word);
    return true;
  }

  Reading& reading_;
  const Description& description_;
  TextReader& reader_;
  ItemReader items_;
  LayerReader layers_;
  const Draft blank_;
  Draft draft_;
  /// Until so many cases are read, each line of the layout must end a line of the text.
  Number strict_until_case_ = 0;
  /// The line of a size that the layout puts beside the next, and the text does not.
  std::optional<std::int64_t> parted_sizes_;
};

}  // namespace

void read_by_layout(Reading& reading) { LayoutReader(reading).run(); }

}  // namespace gridproof::language
