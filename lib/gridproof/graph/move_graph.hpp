#pragma once

#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "gridproof/core/move.hpp"
#include "gridproof/core/rules.hpp"

namespace gridproof {

struct MoveLabel {
  Cost cost = 0;
  Move move = {};
};

/// A StateGraph whose edges say which move they are, and may have any cost.
using MoveGraph =
    boost::compressed_sparse_row_graph<boost::directedS, Place, MoveLabel, boost::no_property,
                                       std::uint32_t, std::uint32_t>;

}  // namespace gridproof
