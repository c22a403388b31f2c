#pragma once

#include "gridproof/results/cell_values.hpp"
#include "gridproof/results/model_puzzle.hpp"

namespace gridproof::language {

/// The connected groups of free cells, numbered in reading order.
struct Regions {
  /// Throws a ValueError unless every move can be taken back.
  Regions(ModelPuzzle& puzzle, Evaluator& evaluator);

  /// The cells of each, in reading order.
  Value lists();

  CellValues numbers;
  std::vector<Number> sizes;
};

}  // namespace gridproof::language
