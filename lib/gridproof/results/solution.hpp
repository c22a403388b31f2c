#pragma once

#include <memory>
#include <unordered_map>

#include "gridproof/results/search_results.hpp"

namespace gridproof::language {

/// One case under a description: its expressions, and the searches that they ask for.
class Solution {
 public:
  /// The description and the instance must outlive it.
  Solution(const Description& description, const Instance& instance,
           const MemoryBudget& memory = {}, std::uint64_t most_steps = Budget::unbounded,
           const SearchOptions& options = {});
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;

  Evaluator& evaluator() { return evaluator_; }
  /// Counted from 0.
  void enter_query(std::size_t query);
  /// On the query that was entered. The results must not outlive the solution.
  const std::shared_ptr<SearchResults>& search(std::size_t index,
                                               const std::vector<Value>& arguments = {});
  std::shared_ptr<SearchResults> main_search() { return search(0); }

  /// About how many states plain searches would have gone through, for the results so far.
  [[nodiscard]] double plain_states() const;
  /// What `route` stands for; null if there is none.
  const FoundRoute* route();
  /// Until the next call, `route` and `cost` are those of this route. Null gives back the best one.
  void adopt(const FoundRoute* route);

 private:
  /// The searches that are kept of one set of rules.
  struct Kept {
    SearchHistory history;
    /// The last that was asked for.
    std::vector<Value> arguments;
    std::shared_ptr<SearchResults> results;
    /// By their arguments, if they have any.
    std::unordered_map<std::vector<Value>, std::shared_ptr<SearchResults>, ValueHash> all;
  };

  Value answer(const ResultRequest& request);

  Evaluator evaluator_;
  SearchOptions options_;
  boost::container::small_vector<Kept, 1> searches_;
  const FoundRoute* adopted_ = nullptr;
  bool has_other_cost_ = false;
};

}  // namespace gridproof::language
