#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "gridproof/output/output_checker.hpp"

namespace gridproof {

/// Whether two readings of a text give the caller the same result.
using SameResult = std::function<bool(language::Solution&, language::Solution&)>;
bool have_same_cost(language::Solution& one, language::Solution& other);

/// A case that has brought its own rules, as a Moving AI map does.
struct OwnCase {
  std::shared_ptr<const language::Description> description;
  language::Instance instance;
};

/// What a command is asked about: an entry of the catalog, a `.problem` file, or `grid`.
struct Problem {
  std::string name;
  /// The rules and the layout of the inputs that gridproof writes. `grid` makes them on request.
  std::function<std::shared_ptr<const language::Description>()> describe;
  /// Set where an input may have any form. It is then one case.
  std::function<OwnCase(TextReader&, const SameResult&)> read_any_form = {};

  static Problem described(std::string name, language::Description description);
};

/// An input of a problem, with the description under which it is solved.
class Input {
 public:
  /// The reader must outlive it. A text with two readings is refused unless they give the same
  /// result.
  Input(const Problem& problem, TextReader& reader, const SameResult& same_result = have_same_cost);

  [[nodiscard]] const language::Description& description() const { return *description_; }

  // Each of these reads to the end, so only one may be called.
  void for_each_case(const SearchOptions& options,
                     const std::function<void(language::Solution&)>& visit);
  std::vector<language::Instance> cases();
  /// It must not outlive this object.
  language::OutputChecker checker();

 private:
  TextReader& reader_;
  std::shared_ptr<const language::Description> description_;
  std::optional<language::Instance> only_case_;
};

}  // namespace gridproof
