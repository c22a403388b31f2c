#include "gridproof/results/solution.hpp"

namespace gridproof::language {

Solution::Solution(const Description& description, const Instance& instance,
                   const MemoryBudget& memory, std::uint64_t most_steps,
                   const SearchOptions& options)
    : evaluator_(description, instance, memory, most_steps,
                 [this](const ResultRequest& request) { return answer(request); }),
      options_(options),
      searches_(description.searches.size()) {}

void Solution::enter_query(std::size_t query) {
  evaluator_.enter_query(query);
  for (std::size_t index = 0; index < searches_.size(); ++index) {
    if (evaluator_.description().searches[index].span != Span::one_query) continue;
    searches_[index].results.reset();
    if (!searches_[index].all.empty()) searches_[index].all = {};
  }
}

double Solution::plain_states() const {
  // Without a table, a state takes ten steps of the rules or more.
  double states = static_cast<double>(evaluator_.budget().spent()) / 10;
  for (const Kept& kept : searches_) states += kept.history.tabled_states;
  return states;
}

const FoundRoute* Solution::route() {
  if (adopted_ != nullptr) return adopted_;
  const std::optional<FoundRoute>& best = search(0)->best();
  return best ? &*best : nullptr;
}

void Solution::adopt(const FoundRoute* route) {
  adopted_ = route;
  const bool has_other_cost = route != nullptr && route->cost != main_search()->cost();
  if (std::exchange(has_other_cost_, has_other_cost) || has_other_cost) {
    evaluator_.forget(Span::one_case);
  }
}

const std::shared_ptr<SearchResults>& Solution::search(std::size_t index,
                                                       const std::vector<Value>& arguments) {
  Kept& kept = searches_[index];
  if (kept.results && kept.arguments == arguments) return kept.results;
  kept.results.reset();
  kept.arguments = arguments;
  if (const auto found = kept.all.find(arguments); found != kept.all.end()) {
    return kept.results = found->second;
  }
  // A description may ask for a search from each cell, and those cannot all be kept.
  constexpr std::uint64_t most_kept_bytes = std::uint64_t{256} << 20;
  const std::uint64_t kept_bytes = evaluator_.budget().held() + 4096 * kept.all.size();
  if (!kept.all.empty() &&
      (kept_bytes > most_kept_bytes || !evaluator_.budget().memory().allows(2 * kept_bytes))) {
    kept.all = {};
  }
  evaluator_.budget().spend(50);
  kept.results = std::make_shared<SearchResults>(
      evaluator_, evaluator_.description().searches[index], arguments, options_, kept.history);
  if (!arguments.empty()) kept.all.emplace(arguments, kept.results);
  return kept.results;
}

Value Solution::answer(const ResultRequest& request) {
  if (adopted_ != nullptr && request.search == 0 && request.result == Result::cost) {
    return adopted_->cost;
  }
  // No search depends on itself, so nothing that this one asks for can replace it.
  return search(request.search, request.arguments)->get(request);
}

}  // namespace gridproof::language
