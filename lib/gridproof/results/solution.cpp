#include "gridproof/results/solution.hpp"

namespace gridproof::language {

Solution::Solution(const Description& description, const Instance& instance,
                   const MemoryBudget& memory, std::uint64_t most_steps)
    : evaluator_(description, instance, memory, most_steps,
                 [this](const ResultRequest& request) { return answer(request); }),
      searches_(description.searches.size()) {}

void Solution::enter_query(std::size_t query) {
  evaluator_.enter_query(query);
  for (std::size_t index = 0; index < searches_.size(); ++index) {
    if (evaluator_.description().searches[index].span == Span::one_query) searches_[index] = {};
  }
}

void Solution::adopt(const FoundRoute* route) {
  adopted_ = route;
  const bool has_other_cost = route != nullptr && route->cost != main_search()->best().value().cost;
  if (std::exchange(has_other_cost_, has_other_cost) || has_other_cost) {
    evaluator_.forget(Span::one_case);
  }
}

std::shared_ptr<SearchResults> Solution::search(const ResultRequest& request) {
  Searches& known = searches_[request.search];
  if (const auto found = known.find(request.arguments); found != known.end()) return found->second;
  // A description may ask for a search from each cell, and those cannot all be kept.
  constexpr std::uint64_t most_kept_bytes = std::uint64_t{256} << 20;
  if (kept_bytes_ > most_kept_bytes && !known.empty()) {
    known = {};
    kept_bytes_ = 0;
  }
  evaluator_.budget().spend(100);
  auto results = std::make_shared<SearchResults>(
      evaluator_, evaluator_.description().searches[request.search], request.arguments);
  return known[request.arguments] = std::move(results);
}

Value Solution::answer(const ResultRequest& request) {
  if (adopted_ != nullptr && request.search == 0 && request.result == Result::cost) {
    return adopted_->cost;
  }
  if (adopted_ != nullptr && request.search == 0 && request.result == Result::route) {
    return steps_of(*adopted_);
  }
  const std::shared_ptr<SearchResults> results = search(request);
  const std::uint64_t before = results->bytes();
  Value value = results->get(request);
  kept_bytes_ += results->bytes() - before;
  return value;
}

}  // namespace gridproof::language
