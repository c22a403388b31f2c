#pragma once

#include <memory>

#include "gridproof/results/model_puzzle.hpp"
#include "gridproof/results/move_table.hpp"

namespace gridproof::language {

/// What the searches of case after case can share.
struct TableStore {
  /// Null without a state.
  std::shared_ptr<StateNumbers> states;
  std::shared_ptr<MoveTable> table = {};
};

/// This thread's store for a search whose moves are constant; for any other, a new one.
std::shared_ptr<TableStore> table_store(const Search& search);
/// Makes the next call start afresh.
void drop_table_store(const Search& search);

/// For local moves, whose results are looked up; null for any others. The model must use the states
/// of `store`. Any call may throw TableOutgrown.
std::unique_ptr<ModelPuzzle> table_puzzle(Model& model, TableStore& store);

}  // namespace gridproof::language
