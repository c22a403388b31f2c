#pragma once

#include <memory>
#include <unordered_map>

#include "gridproof/results/search_results.hpp"

namespace gridproof::language {

/// One case under a description: its expressions, and the searches that they ask for.
class Solution {
 public:
  /// Both must outlive it.
  Solution(const Description& description, const Instance& instance,
           const MemoryBudget& memory = {}, std::uint64_t most_steps = Budget::unbounded);
  Solution(const Solution&) = delete;
  Solution& operator=(const Solution&) = delete;

  Evaluator& evaluator() { return evaluator_; }
  /// Counted from 0.
  void enter_query(std::size_t query);
  /// Of the main rules, on the query that was entered.
  std::shared_ptr<SearchResults> main_search() { return search({}); }

  /// Until the next call, `route` and `cost` are those of this route. Null gives back the best one.
  void adopt(const FoundRoute* route);

 private:
  /// Those that are kept, by their arguments.
  using Searches =
      std::unordered_map<std::vector<Value>, std::shared_ptr<SearchResults>, ValueHash>;

  Value answer(const ResultRequest& request);
  std::shared_ptr<SearchResults> search(const ResultRequest& request);

  Evaluator evaluator_;
  std::vector<Searches> searches_;
  std::uint64_t kept_bytes_ = 0;
  const FoundRoute* adopted_ = nullptr;
  bool has_other_cost_ = false;
};

}  // namespace gridproof::language
