#pragma once

#include <map>
#include <memory>

#include "gridproof/results/routes.hpp"

namespace gridproof::language {

/// A step as an expression sees it.
Value value_of(const RouteStep& step);
Value steps_of(const FoundRoute& route);

/// The results of one search with given arguments. Each is worked out when it is first asked for.
class SearchResults {
 public:
  SearchResults(Evaluator& evaluator, const Search& search, const std::vector<Value>& arguments)
      : model_(evaluator, search, arguments) {}

  Value get(const ResultRequest& request);
  const std::optional<FoundRoute>& best() { return routes().best(); }
  Model& model() { return model_; }
  /// What it holds so far.
  [[nodiscard]] std::uint64_t bytes() const {
    return model_.bytes() + (routes_ ? routes_->bytes() : 0) +
           64 * (regions_ ? regions_->size() : 0);
  }

 private:
  Routes& routes();
  const CellCosts& costs();
  const CellCosts& regions();
  Value compute(const ResultRequest& request);

  Model model_;
  std::unique_ptr<Routes> routes_;
  std::optional<CellCosts> costs_;
  std::optional<CellCosts> regions_;
  std::map<std::pair<Result, Number>, Value> known_;
};

}  // namespace gridproof::language
