#include "gridproof/core/board.hpp"

#include <algorithm>
#include <utility>

namespace gridproof {

Board::Board(Size size, char fill, int floors) : size_(size), floors_(floors), fill_(fill) {}

Board::Board(Size size, std::string symbols, int floors)
    : size_(size), floors_(floors), symbols_(std::move(symbols)) {}

void Board::set(Cell cell, char symbol) {
  if (is_uniform()) {
    if (symbol == fill_) return;
    symbols_.assign(static_cast<std::size_t>(size_.cells()), fill_);
  }
  symbols_[offset(cell)] = symbol;
}

std::string_view Board::row(int index) const {
  return std::string_view(symbols_).substr(offset({index, 0}), static_cast<std::size_t>(cols()));
}

std::vector<Cell> Board::find(char symbol) const {
  std::vector<Cell> cells;
  if (is_uniform() && symbol == fill_) {
    for_each_cell(size_, [&](Cell cell) { cells.push_back(cell); });
  }
  for (auto at = symbols_.find(symbol); at != std::string::npos;
       at = symbols_.find(symbol, at + 1)) {
    cells.push_back({static_cast<int>(at) / cols(), static_cast<int>(at) % cols()});
  }
  return cells;
}

bool Board::contains(char symbol) const {
  return is_uniform() ? symbol == fill_ : symbols_.find(symbol) != std::string::npos;
}

std::int64_t Board::count(char symbol) const {
  if (is_uniform()) return symbol == fill_ ? size_.cells() : 0;
  return std::count(symbols_.begin(), symbols_.end(), symbol);
}

bool operator==(const Board& left, const Board& right) {
  if (left.size_ != right.size_ || left.floors_ != right.floors_) return false;
  if (left.is_uniform()) return right.count(left.fill_) == left.size_.cells();
  return right.is_uniform() ? left.count(right.fill_) == left.size_.cells()
                            : left.symbols_ == right.symbols_;
}

}  // namespace gridproof
