#include "gridproof/instance/item_reader.hpp"

#include "gridproof/core/text.hpp"
#include "gridproof/instance/layout_survey.hpp"
#include "gridproof/instance/number_rows.hpp"

namespace gridproof::language {

ItemReader::ItemReader(Reading& reading)
    : description_(reading.description), reader_(reading.reader) {
  for (std::size_t variable = 0; variable < description_.variables.size(); ++variable) {
    counted_blocks_.push_back(block_counted_by(description_.layout, variable));
  }
}

void ItemReader::read(std::span<const Item> items, Draft& draft) {
  const Item& item = items.front();
  if (item.kind == Item::Kind::text) return read_text(item);
  std::string_view word = reader_.peek_word();
  if (items.size() > 1 && !items[1].text.empty()) {
    word = word.substr(0, word.find(items[1].text.front(), 1));
  }
  if (item.kind == Item::Kind::variable) return read_variable(item, word, draft);
  if (item.kind == Item::Kind::chess) return read_square(item, word, draft);

  const auto number = parse_number<Number>(word);
  if (item.kind == Item::Kind::size) {
    if (!number) reader_.fail(draft.expected_side(item.index));
    draft.set_side(item.index, *number, take(word));
  } else {
    if (!number) reader_.fail(draft.expected_coordinate(axis_of(item)));
    draft.set_coordinate(item.index, axis_of(item), *number, take(word));
  }
}

Position ItemReader::take(std::string_view word) {
  reader_.read_start_of_word(word.size());
  return reader_.last_position();
}

void ItemReader::read_text(const Item& item) {
  for (const std::string_view word : split_at_gaps(item.text)) {
    if (!reader_.peek_word().starts_with(word)) reader_.fail(excerpt(word));
    take(word);
  }
}

void ItemReader::read_variable(const Item& item, std::string_view word, Draft& draft) {
  if (description_.variables[item.index].kind == Variable::Kind::word) {
    if (word.empty()) reader_.fail("the word " + excerpt(item.name));
    if (word.size() > longest_list) reader_.fail("a shorter word for " + excerpt(item.name));
    draft.set(item.index, std::string(word));
    take(word);
    return;
  }
  const auto number = parse_number<Number>(word);
  const bool is_whole = number && is_readable(*number);
  const LayoutPart* const block = counted_blocks_[item.index];
  if (block != nullptr && (!is_whole || *number < 0)) {
    reader_.fail(block->kind == LayoutPart::Kind::cases ? "the number of cases"
                 : block->kind == LayoutPart::Kind::queries
                     ? "the number of queries"
                     : excerpt(item.name) + ", the length of a list");
  }
  if (!is_whole) reader_.fail("a whole number for " + excerpt(item.name));
  draft.set(item.index, *number);
  take(word);
}

void ItemReader::read_square(const Item& item, std::string_view word, Draft& draft) {
  constexpr int letters = 26;
  const int ranks = draft.side(0).value_or(0);
  if (ranks == 0) reader_.fail("the number of rows before any square");
  const int files = std::min(draft.side(1).value_or(letters), letters);
  const bool is_well_formed = word.size() > 1 && is_letter(word[0]) && word[1] != '0';
  const int rank = is_well_formed ? parse_number<int>(word.substr(1)).value_or(0) : 0;
  const int file = is_well_formed ? (word[0] | ' ') - 'a' : 0;
  if (rank < 1 || rank > ranks || file >= files) {
    reader_.fail(formatted("a square from a1 to {}{}", static_cast<char>('a' + files - 1), ranks));
  }
  const Position where = take(word);
  draft.set_coordinate(item.index, 0, description_.origin + ranks - rank, where);
  draft.set_coordinate(item.index, 1, description_.origin + file, where);
}

}  // namespace gridproof::language
