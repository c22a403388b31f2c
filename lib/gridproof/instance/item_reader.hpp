#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "gridproof/instance/reading.hpp"

namespace gridproof::language {

/// Reads the numbers, words, squares and quoted texts on the lines of a layout.
class ItemReader {
 public:
  explicit ItemReader(Reading& reading);

  /// Reads the first of `items`. Quoted text may touch it, and then ends it.
  void read(std::span<const Item> items, Draft& draft);

 private:
  void read_text(const Item& item);
  void read_variable(const Item& item, std::string_view word, Draft& draft);
  void read_square(const Item& item, std::string_view word, Draft& draft);
  /// Moves past `word`, which comes next, and says where it stood.
  Position take(std::string_view word);

  const Description& description_;
  TextReader& reader_;
  /// By variable: the block that it counts, or null.
  std::vector<const LayoutPart*> counted_blocks_;
};

}  // namespace gridproof::language
