#pragma once

#include <array>
#include <string>
#include <string_view>

namespace gridproof {

/// The symbols that a judge's boards are written in.
class Alphabet {
 public:
  explicit Alphabet(std::string_view symbols);

  /// Every symbol, each once.
  [[nodiscard]] const std::string& all() const { return all_; }
  /// The symbol that `typed` stands for, or 0. A letter may come in the other case, where that has
  /// no meaning of its own.
  [[nodiscard]] char read(char typed) const { return meaning_[static_cast<unsigned char>(typed)]; }
  /// Whether `text` holds nothing but symbols, exactly as the judge writes them.
  [[nodiscard]] bool spells(std::string_view text) const;

 private:
  std::string all_;
  std::array<char, 256> meaning_{};
};

}  // namespace gridproof
