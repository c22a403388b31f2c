#include "gridproof/core/alphabet.hpp"

#include <cstdint>

#include "gridproof/core/text.hpp"

namespace gridproof {

Alphabet::Alphabet(std::string_view symbols) {
  for (const char symbol : symbols) {
    if (all_.find(symbol) == std::string::npos) all_ += symbol;
  }
  for (const char symbol : all_) meaning_[static_cast<unsigned char>(other_case(symbol))] = symbol;
  for (const char symbol : all_) meaning_[static_cast<unsigned char>(symbol)] = symbol;
}

bool Alphabet::spells(std::string_view text) const {
  // Neither loop exits early. The first is vectorised, and serves the mazes that run to megabytes.
  std::uint8_t strangers = 0;
  if (all_.size() <= 4) {
    const std::array known{all_[0], all_[1 % all_.size()], all_[2 % all_.size()], all_.back()};
    for (const char c : text) {
      strangers |= static_cast<std::uint8_t>(
          static_cast<int>(c != known[0]) & static_cast<int>(c != known[1]) &
          static_cast<int>(c != known[2]) & static_cast<int>(c != known[3]));
    }
  } else {
    for (const char c : text) strangers |= static_cast<std::uint8_t>(read(c) ^ c);
  }
  return strangers == 0;
}

}  // namespace gridproof
