#pragma once

#include <cstdlib>
#include <string>

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace support {

struct VerifyShell : Shell {
  /// The JSON report, once the exit code is seen to fit it.
  [[nodiscard]] nlohmann::json verify(const std::string& arguments) const {
    const Result result = run("gridproof verify --json " + arguments);
    BOOST_REQUIRE_MESSAGE(result.code <= 1, arguments << ": " << result.err);
    nlohmann::json report = nlohmann::json::parse(result.out);
    BOOST_TEST((result.code == 0) == (report["verdict"] == "passed"));
    return report;
  }

  [[nodiscard]] std::string verdict(const std::string& arguments) const {
    return verify(arguments)["verdict"];
  }
};

/// GRIDPROOF_SEEDS=20 makes the tests of solvers thorough, and lets each hunt take its default
/// time.
inline int seed_count() {
  const char* const count = std::getenv("GRIDPROOF_SEEDS");
  return count != nullptr ? std::stoi(count) : 1;
}

}  // namespace support
