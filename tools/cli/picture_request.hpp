#pragma once

#include <functional>
#include <vector>

#include "cli/command.hpp"
#include "gridproof/output/route_reader.hpp"
#include "gridproof/render/scene_options.hpp"

namespace gridproof::cli {

/// A command's own options, and then those that all pictures and exports share.
std::vector<Option> with_picture_options(std::vector<Option> own);

inline constexpr Option claim_option{"output", "FILE",
                                     "draw the route that a solver printed beside the optimal one"};

Claim claim_of(const language::ClaimedRoute& claimed, const language::Instance& instance);

/// Reads the query that the arguments pick, and sends what `write` makes of it to the output.
ExitCode write_picture(const Arguments& arguments,
                       const std::function<void(Puzzle&, const SceneOptions&, const Sink&)>& write);

}  // namespace gridproof::cli
