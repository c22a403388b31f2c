#pragma once

#include <functional>
#include <map>
#include <memory>

#include "gridproof/model/model.hpp"
#include "gridproof/results/found_route.hpp"
#include "gridproof/search/options.hpp"

namespace gridproof {
class Puzzle;
}

namespace gridproof::language {

class CellValues;
class ModelPuzzle;
struct Regions;
struct TableStore;

/// What the searches of one case, which differ in their arguments or their query, learn from each
/// other.
struct SearchHistory {
  std::uint64_t searches = 0;
  std::uint64_t states = 0;
  /// Those of the boards that were searched with a table, of which a kernel may look at only a few.
  double tabled_states = 0;
  /// Where they differ in nothing but their ends, and every move can be taken back.
  std::shared_ptr<Regions> regions = {};
};

/// The results of one search with given arguments. Each is worked out when it is first asked for.
class SearchResults {
 public:
  SearchResults(Evaluator& evaluator, const Search& search, const std::vector<Value>& arguments,
                const SearchOptions& options, SearchHistory& history);
  ~SearchResults();

  Value get(const ResultRequest& request);
  /// Absent if no goal can be reached.
  std::optional<Number> cost();
  const std::optional<FoundRoute>& best();
  Model& model() { return model_; }
  /// `work` may be started again on another puzzle, if the first proves unfit before it is built.
  void on_puzzle(const std::function<void(Puzzle&)>& work);

 private:
  template <class Work>
  auto with_puzzle(Work work);
  void choose_puzzle();
  void note_tabled_states();
  void find_best(bool want_route);
  CellValues& costs();
  Regions& regions();
  /// The region of the one start, if that answers for `reached`.
  std::optional<Number> shared_region();
  Value reached(const ResultRequest& request);
  Value found();
  Value count(bool only_best, Number modulus);
  Value on_best();
  Value compute(const ResultRequest& request);

  SearchOptions options_;
  SearchHistory& history_;
  std::shared_ptr<TableStore> store_;
  Model model_;
  std::unique_ptr<ModelPuzzle> puzzle_;

  /// The part of the history's `tabled_states` that is this search's.
  double tabled_states_ = 0;
  std::optional<Number> cost_;
  std::optional<FoundRoute> best_;
  enum class Known { nothing, cost, route } known_ = Known::nothing;
  std::unique_ptr<CellValues> costs_;
  std::shared_ptr<Regions> regions_;
  std::map<std::pair<Result, Number>, Value> values_;
};

}  // namespace gridproof::language
