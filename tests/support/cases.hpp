#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "gridproof/core/problem.hpp"
#include "oracles/model.hpp"

/// Glue between the product's types and the oracles'.
namespace support {

const gridproof::Problem& problem(std::string_view name);
gridproof::Input parse(const gridproof::Problem& problem, std::string text);
/// What `solve` prints.
std::string solve(std::string_view name, std::string text);
std::string file_text(const std::string& path);
/// An open board of dots, with no size line.
std::string open_rows(int rows, int cols);

oracle::Walk walk_of(const gridproof::Route& route);

struct Sampling {
  /// Every tiny board of up to this many cells, or of the smallest size.
  std::int64_t tiny_cells = 6;
  /// Then this many seeded random ones from each small series, where they have at most
  /// `most_cells`.
  std::uint64_t random_cases = 100;
  std::int64_t most_cells = 100;
};

/// Shows `check` cases of one query each, with the oracle's model of their text.
void for_each_sample(
    const gridproof::Problem& problem, Sampling sampling,
    const std::function<void(const gridproof::Case&, const oracle::Model&)>& check);

/// Checks every graph kind and algorithm that does not refuse the puzzle against the model.
void check_searches(const gridproof::Puzzle& puzzle, const oracle::Model& model);
/// Checks counting, listing and uniqueness against the model; simple routes only if asked.
void check_routes(const gridproof::Puzzle& puzzle, const oracle::Model& model, bool simple_too);

}  // namespace support
