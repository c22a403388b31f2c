#pragma once

#include <algorithm>
#include <vector>

namespace gridproof {

/// In order, and each once.
template <class Item>
std::vector<Item> distinct(std::vector<Item> items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

}  // namespace gridproof
