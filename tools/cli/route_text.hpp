#pragma once

#include "cli/output.hpp"
#include "gridproof/core/cell.hpp"

namespace gridproof::cli {

/// `(0,0) (0,1)`.
void write_route(Output& output, const Route& route);
/// `[[0,0],[0,1]]`.
void write_json_route(Output& output, const Route& route);

}  // namespace gridproof::cli
