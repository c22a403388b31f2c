#include "gridproof/render/dot_layout.hpp"

#include <algorithm>
#include <cmath>

namespace gridproof {
namespace {

/// Up to this many layers lie on a diagonal, where none stands in the way of another's edges.
constexpr std::size_t most_diagonal_slots = 4;
/// Up to this many layers, each has the same slot in every cell.
constexpr std::size_t most_fixed_slots = 16;

bool has_entry(const Scene& scene) { return !scene.facts.empty() && scene.facts.back().is_entry; }

}  // namespace

bool has_lanes(const Scene& scene) {
  const auto is_lane = [](const auto& layer) {
    const std::optional<Move>& heading = layer.second.heading;
    return heading && (*heading == Move{} || std::ranges::count(four_moves(), *heading) > 0);
  };
  return std::ranges::count_if(scene.layers, is_lane) ==
             std::ssize(scene.layers) - (has_entry(scene) ? 1 : 0) &&
         scene.puzzle.properties().is_layered;
}

DotLayout::DotLayout(const Scene& scene)
    : scene_(scene),
      has_lanes_(has_lanes(scene)),
      radius_(fitting_radius()),
      side_(slots_per_side()),
      spacing_(2 * radius_ + (has_lanes_ ? 8 : 4)),
      left_gap_(has_entry(scene) ? 2 * radius_ + 40 : 14),
      sheet_(scene, side_ * spacing_ + (scene.puzzle.properties().uniform_cost == 1 ? 20 : 32),
             {left_gap_ + 20, 62}) {
  int rank = 0;
  for (Vertex vertex = 0; vertex < scene.facts.size(); ++vertex) {
    const Cell cell = scene.graph[vertex].cell;
    rank = vertex > 0 && scene.graph[vertex - 1].cell == cell ? rank + 1 : 0;
    const Point beside_the_cell{-sheet_.pitch() / 2 - radius_ - 14, 0};
    positions_.push_back(sheet_.middle(cell) + (scene.facts[vertex].is_entry
                                                    ? beside_the_cell
                                                    : slot_offset(vertex, rank)));
  }
}

std::string DotLayout::label(Vertex vertex) const {
  const Cost distance = scene_.facts[vertex].distance;
  const std::string number = distance == unknown_distance ? "" : scene_.short_cost(distance);
  const std::string& layer = scene_.layers.at(scene_.graph[vertex].layer).badge;
  return layer.empty() ? number : has_lanes_ ? number + layer : number + '\n' + layer;
}

double DotLayout::fitting_radius() const {
  const auto width = [](std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
  };
  Cost farthest = 0;
  for (const VertexFacts& facts : scene_.facts) farthest = std::max(farthest, facts.distance);
  std::int64_t widest = width(scene_.short_cost(farthest)) + (has_lanes_ ? 1 : 0);
  for (const auto& [layer, meaning] : scene_.layers) {
    widest = std::max(widest, width(meaning.badge));
  }
  const bool has_two_lines = !has_lanes_ && scene_.puzzle.properties().is_layered;
  return std::min(40.0, std::max(has_two_lines ? 15.0 : 12.0,
                                 3.2 * static_cast<double>(widest) + (has_two_lines ? 8 : 4)));
}

std::size_t DotLayout::layer_count() const {
  return scene_.layers.size() - (has_entry(scene_) ? 1 : 0);
}

int DotLayout::slots_per_side() const {
  if (has_lanes_) return 3;
  std::size_t slots = layer_count();
  if (slots <= most_diagonal_slots) return std::max(1, static_cast<int>(slots));
  if (slots > most_fixed_slots) {
    slots = 1;
    for (Vertex first = 0, vertex = 0; vertex < scene_.facts.size(); ++vertex) {
      if (scene_.graph[vertex].cell != scene_.graph[first].cell) first = vertex;
      slots = std::max<std::size_t>(slots, vertex - first + 1);
    }
  }
  return std::max(1, static_cast<int>(std::ceil(std::sqrt(static_cast<double>(slots)))));
}

Point DotLayout::slot_offset(Vertex vertex, int rank_in_cell) const {
  const auto layer = scene_.layers.find(scene_.graph[vertex].layer);
  if (has_lanes_) {
    // Each heading keeps to its right, as on a road, so going on is a straight line that meets
    // nothing.
    const Move heading = layer->second.heading.value_or(Move{});
    return Point{static_cast<double>(-heading.rows), static_cast<double>(heading.cols)} * spacing_;
  }
  const bool is_fixed = layer_count() <= most_fixed_slots;
  const int slot =
      is_fixed ? static_cast<int>(std::distance(scene_.layers.begin(), layer)) : rank_in_cell;
  const bool is_diagonal = layer_count() <= most_diagonal_slots;
  const int row = is_diagonal ? slot : slot / side_;
  const int col = slot % side_;
  const double middle = (side_ - 1) / 2.0;
  return Point{col - middle, row - middle} * spacing_;
}

}  // namespace gridproof
