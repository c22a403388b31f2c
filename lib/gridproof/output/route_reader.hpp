#pragma once

#include "gridproof/judge/comparison.hpp"
#include "gridproof/output/printer.hpp"

namespace gridproof::language {

/// What a solver's text for one segment comes to.
struct ClaimedRoute {
  /// The right text for the solver's route, or else for one that is as near to it as can be.
  std::string right_text;
  /// Why the route itself is wrong, and on which line; empty if only the text can be.
  std::string fault = {};
  std::int64_t line = 0;
  /// As far as the text could be followed, with the cell of a bad step if that is known.
  std::optional<FoundRoute> route = {};
  /// It is a legal route to a goal.
  bool is_complete = false;
};

/// Whether `output` goes on with the tokens of `text`.
bool goes_on_with(Tokens output, std::string_view text);

/// Looks for a route that would print what comes next in `output`. The description says only how a
/// step is printed, so this tries each legal move and keeps those whose text fits. `reference` is
/// the segment with our own route.
ClaimedRoute read_route(Solution& solution, const Segment& segment, Printed reference,
                        const Comparison& output);

}  // namespace gridproof::language
