#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gridproof/results/solution.hpp"

namespace gridproof::language {

/// A part of a case's output that has at most one route: one query's, or what lies between those.
struct Segment {
  std::span<const OutputStatement> statements;
  std::optional<std::size_t> query = {};
};

std::vector<Segment> segments_of(const Description& description, const Instance& instance);

/// Where a text lists the steps of a route.
// NOLINTNEXTLINE(bugprone-exception-escape): as for Frame.
struct RouteListing {
  const OutputStatement* loop;
  std::size_t offset;
  /// With the variables of the loops around it.
  Frame frame;
};

struct Printed {
  std::string text = {};
  /// The first, if there are several.
  std::optional<RouteListing> listing = {};
  /// Set by `return … in any order`: the items of the list, as JSON.
  std::optional<std::vector<std::string>> unordered = {};
};

/// The one value that these statements print, if that is `ways` or its remainder.
const Expression* printed_count(std::span<const OutputStatement> statements);

/// Requires that the segment's query, if it has one, was entered.
Printed print_segment(Solution& solution, const Segment& segment);
/// What the loop of `listing` prints for one step.
std::string print_step(Solution& solution, RouteListing& listing, const RouteStep& step);
/// All the output of a case.
std::string print_case(Solution& solution);

}  // namespace gridproof::language
