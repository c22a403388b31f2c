#include "gridproof/results/cell_kinds.hpp"

#include <algorithm>

#include "gridproof/core/sorting.hpp"

namespace gridproof::language {

std::optional<CellKinds> CellKinds::of(Model& model) {
  const Layer& board = model.evaluator().description().layers.front();
  const std::vector<Number>& numbers = model.evaluator().instance().layers.front().numbers;
  const std::optional<Value>& margin = model.margin();
  CellKinds kinds;
  if (!board.symbols.empty()) {
    if (margin && margin->as<char>() == nullptr) return std::nullopt;
    kinds.symbols_ = board.symbols;
    if (margin && kinds.kind_of(*margin) == board.symbols.size()) kinds.symbols_ += margin->text();
    kinds.contents_ = kinds.symbols_.size();
  } else if (board.domain) {
    if (numbers.empty() || (margin && !margin->is_number())) return std::nullopt;
    Number least = margin ? margin->number() : numbers.front();
    Number greatest = least;
    for (const Number number : numbers) {
      least = std::min(least, number);
      greatest = std::max(greatest, number);
    }
    if (static_cast<std::uint64_t>(greatest) - static_cast<std::uint64_t>(least) >= most) {
      return std::nullopt;
    }
    kinds.least_ = least;
    kinds.contents_ = static_cast<std::size_t>(greatest - least + 1);
  }
  kinds.landmarks_ = distinct(model.cells_apart(model.search().profile->moves.landmarks, false));
  return kinds.size() <= most ? std::optional(std::move(kinds)) : std::nullopt;
}

Point CellKinds::example(std::size_t kind) const {
  if (kind >= contents_) return landmarks_[kind - contents_];
  return stand_in_for(symbols_.empty() ? least_ + static_cast<Number>(kind) : symbols_[kind]);
}

std::size_t CellKinds::kind_of(const Value& content) const {
  if (!symbols_.empty()) return std::min(symbols_.find(content.text()), symbols_.size());
  return contents_ == 1 ? 0 : static_cast<std::size_t>(content.number() - least_);
}

std::size_t CellKinds::kind_at(const Model& model, Point cell) const {
  const auto landmark = std::ranges::lower_bound(landmarks_, cell);
  if (landmark != landmarks_.end() && *landmark == cell) {
    return contents_ + static_cast<std::size_t>(landmark - landmarks_.begin());
  }
  if (contents_ == 1) return 0;
  const Instance& instance = model.evaluator().instance();
  return kind_of(instance.contains(cell) ? instance.at(0, cell) : model.margin().value());
}

bool CellKinds::lay_contents(const Instance& instance, const Legend& legend,
                             Terrain& terrain) const {
  const Cells& cells = instance.layers.front();
  if (contents_ == 1 || cells.fill != 0) {
    const Tile tile = legend[contents_ == 1 ? 0 : kind_of(cells.fill)];
    if (tile != Tile::plain) terrain.fill(tile);
    return tile == Tile::plain;
  }
  if (symbols_.empty()) {
    terrain.lay(cells.numbers,
                [&](Number number) { return legend[static_cast<std::size_t>(number - least_)]; });
    return false;
  }
  std::array<Tile, 256> tiles{};
  std::size_t marked = 0;
  char last_marked = 0;
  for (std::size_t kind = 0; kind < contents_; ++kind) {
    tiles[static_cast<unsigned char>(symbols_[kind])] = legend[kind];
    if (legend[kind] != Tile::plain) {
      std::tie(marked, last_marked) = std::pair(marked + 1, symbols_[kind]);
    }
  }
  if (marked > 1) {
    terrain.lay(cells.symbols,
                [&](char symbol) { return tiles[static_cast<unsigned char>(symbol)]; });
    return false;
  }
  if (cells.symbols.find(last_marked) == std::string::npos) return true;
  // Unlike a table, a comparison is vectorised.
  terrain.lay(cells.symbols,
              [last_marked, tile = tiles[static_cast<unsigned char>(last_marked)]](char symbol) {
                return symbol == last_marked ? tile : Tile::plain;
              });
  return false;
}

bool CellKinds::lay(Model& model, const Legend& legend, Terrain& terrain) const {
  const Instance& instance = model.evaluator().instance();
  const Locality& walls = model.search().profile->walls;
  const auto lay_cell = [&](Point cell) {
    terrain.tiles()[terrain.index(instance.cell_of(cell))] =
        legend[model.is_wall(cell) ? size() : kind_at(model, cell)];
  };
  if (!walls.is_local) {
    model.evaluator().for_each_cell(model.margin() ? 1 : 0, std::cref(lay_cell));
    return false;
  }
  Legend by_content;
  for (std::size_t kind = 0; kind < contents_; ++kind) {
    by_content[kind] = legend[model.is_wall(example(kind)) ? size() : kind];
  }
  const bool is_plain = lay_contents(instance, by_content, terrain);
  if (model.margin()) {
    terrain.fill_margin(by_content[contents_ == 1 ? 0 : kind_of(*model.margin())]);
  }
  const std::vector<Point> apart = model.cells_apart(walls.landmarks, true);
  std::ranges::for_each(apart, lay_cell);
  std::ranges::for_each(landmarks_, lay_cell);
  return is_plain && apart.empty() && landmarks_.empty() && !model.margin();
}

}  // namespace gridproof::language
