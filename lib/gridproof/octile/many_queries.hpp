#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "gridproof/core/case.hpp"
#include "gridproof/search/options.hpp"

namespace gridproof {

/// Answers many queries of one start and one goal on an octile map, on several cores. Unless the
/// options name an algorithm, or the queries are too few to repay it, the map is reduced first.
/// `on_progress` gets the number of queries done, on the calling thread.
std::vector<Answer> answer_many(const Ruleset& rules, const Board& board,
                                std::span<const Query> queries, const SearchOptions& options,
                                unsigned jobs,
                                const std::function<void(std::size_t)>& on_progress = {});

}  // namespace gridproof
