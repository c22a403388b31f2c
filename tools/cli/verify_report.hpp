#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/result_folder.hpp"
#include "gridproof/verify/hunt.hpp"

namespace gridproof::cli {

/// All that `verify` has to say.
struct VerifyReport {
  std::uint64_t seed = 0;
  /// The command that repeats this run.
  std::vector<std::string> command = {};
  double seconds = 0;
  std::uint64_t runs = 0;
  Coverage coverage = {};
  std::optional<Attempt> failure = {};
  /// Of the failing case, with its right route; empty if there is none.
  std::string picture = {};
  std::vector<std::string> causes = {};
  std::string dialect = {};
  bool could_sanitize = false;
};

std::string report_text(const VerifyReport& report, bool color);
std::string report_json(const VerifyReport& report);

/// Whether `save_failure` writes a file of this name.
bool is_saved_name(const std::filesystem::path& name);
/// Writes the input and both outputs.
void save_texts(const Attempt& failure, ResultFolder& folder);

}  // namespace gridproof::cli
