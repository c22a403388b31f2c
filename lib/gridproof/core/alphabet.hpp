#pragma once

#include <array>
#include <string>
#include <string_view>

namespace gridproof {

/// The symbols that a judge's boards are written in.
class Alphabet {
 public:
  struct Symbols {
    char open = '.';
    /// 0 where boards have no walls.
    char wall = '#';
    /// Other cells, such as monsters or doors, from the mildest to the dearest.
    std::string extras = {};
    /// What marks the ends on the board; 0 where nothing does.
    char start = 0;
    char goal = 0;
  };

  Alphabet() : Alphabet(Symbols{}) {}
  explicit Alphabet(Symbols symbols);

  const Symbols* operator->() const { return &symbols_; }
  /// Every symbol, each once.
  [[nodiscard]] const std::string& all() const { return all_; }
  /// The symbol that `typed` stands for, or 0. A letter may come in the other case, where that has
  /// no meaning of its own.
  [[nodiscard]] char read(char typed) const { return meaning_[static_cast<unsigned char>(typed)]; }
  /// Whether `text` holds nothing but symbols, exactly as the judge writes them.
  [[nodiscard]] bool spells(std::string_view text) const;

 private:
  Symbols symbols_;
  std::string all_;
  std::array<char, 256> meaning_{};
};

}  // namespace gridproof
