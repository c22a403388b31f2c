#pragma once

#include <memory>
#include <vector>

#include "gridproof/instance/read_input.hpp"
#include "gridproof/judge/comparison.hpp"
#include "gridproof/output/route_reader.hpp"

namespace gridproof::language {

/// How far an input is examined before any output is.
struct Scrutiny {
  bool solves = true;
  /// With a bound, rules that need more for the whole input leave the answer unknown.
  std::optional<std::uint64_t> most_steps = {};
};

/// An input of a described problem, against which any number of outputs can be judged.
class OutputChecker {
 public:
  /// Reads and solves all of `input`. The description must outlive the checker.
  OutputChecker(const Description& description, TextReader& input, Scrutiny scrutiny = {});

  /// The same for cases that are known to be valid, and are numbered from 1.
  OutputChecker(const Description& description, std::vector<Instance> input,
                Scrutiny scrutiny = {});

  [[nodiscard]] const std::vector<Instance>& cases() const { return instances_; }
  [[nodiscard]] bool knows_answer() const { return knows_answer_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  /// Of the case that has the most.
  [[nodiscard]] double plain_states() const { return plain_states_; }

  [[nodiscard]] const std::string& expected() const { return expected_; }
  [[nodiscard]] std::size_t output_limit() const { return gridproof::output_limit(expected_); }
  /// Accepts the text of any best route, and under `accept any route` that of any legal one.
  [[nodiscard]] Finding check(std::string_view output, Conventions conventions) const;

  /// Solves a case again on its explicit graph, unless that takes long, as is due before a solver
  /// is accused. Throws a logic_error if the answer differs.
  void confirm(std::size_t case_index) const;
  /// The route that `output` gives for a case, whatever it says of the others.
  [[nodiscard]] ClaimedRoute claimed_route(std::string_view output, std::size_t case_index,
                                           std::size_t query_index) const;

 private:
  [[nodiscard]] std::string_view expected_of(std::size_t case_index) const;
  void solve(Solution& solution, const Scrutiny& scrutiny);
  /// The quick way to acquit: a case that the solver prints as we do is not solved again.
  [[nodiscard]] bool is_right_to_the_byte(std::string_view output) const;

  const Description& description_;
  MemoryBudget memory_;
  std::vector<Instance> instances_;
  /// A file of one case, which may be large, is not solved twice.
  std::unique_ptr<Solution> only_solution_;
  std::string expected_;
  /// Where the text of each case ends.
  std::vector<std::size_t> ends_;
  bool knows_answer_;
  std::uint64_t steps_ = 0;
  double plain_states_ = 0;
};

}  // namespace gridproof::language
