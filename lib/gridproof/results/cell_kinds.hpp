#pragma once

#include <array>
#include <optional>
#include <vector>

#include "gridproof/model/model.hpp"
#include "gridproof/rules/terrain.hpp"

namespace gridproof::language {

/// Sorts the cells of a board into the few kinds that local moves can tell apart: one for each
/// symbol or number, and one for each landmark.
class CellKinds {
 public:
  /// A tile can name each, and one more stands for a closed cell.
  static constexpr std::size_t most = 254;
  using Legend = std::array<Tile, most + 1>;

  /// Absent if there are too many.
  static std::optional<CellKinds> of(Model& model);

  [[nodiscard]] std::size_t size() const { return contents_ + landmarks_.size(); }
  /// A cell of that kind, or a stand-in.
  [[nodiscard]] Point example(std::size_t kind) const;
  /// Whether the first kinds stand for the same symbols or numbers.
  [[nodiscard]] bool matches(Number least, std::size_t size) const {
    return least_ == least && this->size() == size;
  }
  [[nodiscard]] Number least() const { return least_; }

  /// Gives each cell of a plain terrain the tile of its kind, and a wall the tile of kind `size()`.
  /// True if that left the whole board plain.
  bool lay(Model& model, const Legend& legend, Terrain& terrain) const;

 private:
  [[nodiscard]] std::size_t kind_of(const Value& content) const;
  [[nodiscard]] std::size_t kind_at(const Model& model, Point cell) const;
  bool lay_contents(const Instance& instance, const Legend& legend, Terrain& terrain) const;

  /// Empty for numbers, which start at `least_`.
  std::string symbols_;
  Number least_ = 0;
  std::size_t contents_ = 1;
  /// In order.
  std::vector<Point> landmarks_;
};

}  // namespace gridproof::language
