#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "gridproof/language/value.hpp"

namespace gridproof::language {

/// Numbers the values of a search's `state` variables as they are met.
class StateNumbers {
 public:
  std::uint32_t number(const std::vector<Value>& values) {
    const auto [entry, is_new] = numbers_.try_emplace(values, size());
    if (is_new) states_.push_back(&entry->first);
    return entry->second;
  }
  const std::vector<Value>& operator[](std::uint32_t number) const { return *states_[number]; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(states_.size()); }

 private:
  std::unordered_map<std::vector<Value>, std::uint32_t, ValueHash> numbers_;
  std::vector<const std::vector<Value>*> states_;
};

}  // namespace gridproof::language
