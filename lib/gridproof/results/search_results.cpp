#include "gridproof/results/search_results.hpp"

#include <algorithm>

#include "gridproof/results/regions.hpp"

namespace gridproof::language {
namespace {

Number value_at(const CellCosts& cells, Point cell, Number otherwise) {
  const auto found = std::ranges::lower_bound(cells, cell, {}, &CellCosts::value_type::first);
  return found != cells.end() && found->first == cell ? found->second : otherwise;
}

template <class Items, class Convert>
Value list_of(Items&& items, Convert convert) {
  std::vector<Value> values;
  values.reserve(items.size());
  for (auto& item : items) values.emplace_back(std::invoke(convert, item));
  return Value::list(std::move(values));
}

Value grouped(const CellCosts& regions) {
  std::vector<std::vector<Value>> groups;
  for (const auto& [cell, region] : regions) {
    if (region == std::ssize(groups)) groups.emplace_back();
    groups[static_cast<std::size_t>(region)].emplace_back(cell);
  }
  return list_of(groups, [](std::vector<Value>& group) { return Value::list(std::move(group)); });
}

}  // namespace

Value value_of(const RouteStep& step) {
  return Value::list({step.here, step.there, step.dir, step.cost, step.time});
}

Value steps_of(const FoundRoute& route) { return list_of(route.steps, value_of); }

Routes& SearchResults::routes() {
  if (!routes_) {
    routes_ = model_.search().forbids_revisits ? routes_without_revisits(model_)
                                               : routes_on_graph(model_);
  }
  return *routes_;
}

const CellCosts& SearchResults::costs() {
  return costs_ ? *costs_ : costs_.emplace(routes().cell_costs());
}

const CellCosts& SearchResults::regions() {
  return regions_ ? *regions_ : regions_.emplace(find_regions(model_));
}

Value SearchResults::get(const ResultRequest& request) {
  if (request.result == Result::dist) return value_at(costs(), request.cell, model_.worst());
  if (request.result == Result::region) return value_at(regions(), request.cell, -1);
  const std::pair key(request.result, request.modulus);
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  return known_[key] = compute(request);
}

Value SearchResults::compute(const ResultRequest& request) {
  switch (request.result) {
    case Result::found: return best().has_value();
    case Result::cost: return best() ? best()->cost : model_.worst();
    case Result::reached: return list_of(costs(), &CellCosts::value_type::first);
    case Result::farthest:
      return costs().empty() ? 0
                             : std::ranges::max(costs(), {}, &CellCosts::value_type::second).second;
    case Result::route: return best() ? steps_of(*best()) : Value::list({});
    case Result::on_best: return list_of(routes().cells_on_best(), std::identity());
    case Result::regions: return grouped(regions());
    default:
      return Value::count(routes().count(request.result == Result::best_ways, request.modulus));
  }
}

}  // namespace gridproof::language
