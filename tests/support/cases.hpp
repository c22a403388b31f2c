#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "gridproof/search/puzzle.hpp"
#include "oracles/model.hpp"
#include "problem.hpp"

/// Glue between the product's types and the oracles'.
namespace support {

using gridproof::language::Description;
using gridproof::language::Instance;
using gridproof::language::Solution;

/// The catalog, and `grid` without options.
const std::vector<gridproof::Problem>& all_problems();
const gridproof::Problem& problem(std::string_view name);
/// A problem of the catalog with a piece of its text replaced, such as its limits.
gridproof::Problem altered(std::string_view name, const std::string& from, const std::string& to);

/// By the layout alone.
std::vector<Instance> parse(const Description& description, std::string text);
/// As a command reads them.
void for_each_case(const gridproof::Problem& problem, std::string text,
                   const std::function<void(Solution&)>& visit);
void for_each_puzzle(const gridproof::Problem& problem, std::string text,
                     const std::function<void(gridproof::Puzzle&)>& visit);
/// What `solve` prints.
std::string solve(const gridproof::Problem& problem, std::string text,
                  const gridproof::SearchOptions& options = {});
std::string solve(std::string_view name, std::string text);
/// Whether `text` is read as just these cases.
bool reads_as(const Description& description, std::string text, const std::vector<Instance>& cases);

std::string file_text(const std::string& path);
std::string sample_input(const gridproof::Problem& problem);
/// An open board of dots, with no size line.
std::string open_rows(int rows, int cols);

oracle::Walk walk_of(const gridproof::Route& route);
/// Of one query of a case.
oracle::Model model_of(const gridproof::Problem& problem, const Description& description,
                       Instance instance, std::size_t query = 0);

struct Sampling {
  /// Every tiny board of up to this many cells, or of the smallest size.
  std::int64_t tiny_cells = 6;
  /// Then this many seeded random ones from each small series, where they have at most
  /// `most_cells`.
  std::uint64_t random_cases = 100;
  std::int64_t most_cells = 100;
};

/// Shows `check` cases of one query each, with the oracle's model of their text.
void for_each_sample(const gridproof::Problem& problem, Sampling sampling,
                     const std::function<void(Solution&, const oracle::Model&)>& check);

/// Checks every graph kind and algorithm that does not refuse the rules against the model.
void check_searches(Solution& solution, const oracle::Model& model);
/// Checks counting, listing and uniqueness against the model; simple routes only if asked.
void check_routes(Solution& solution, const oracle::Model& model, bool simple_too);

}  // namespace support
