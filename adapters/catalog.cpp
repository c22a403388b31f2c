#include "catalog.hpp"

#include <array>
#include <map>

#include "embedded/samples.hpp"

namespace gridproof {

// Each is defined in its file of formats/.
namespace formats {
Problem maze();
Problem fights();
Problem segments();
Problem knight();
Problem lattice();
Problem uva439();
Problem uva532();
Problem cses1193();
Problem cses1638();
Problem boj2178();
Problem boj2206();
Problem boj6087();
Problem hdu1728();
Problem hdu1242();
Problem hdu1429();
Problem p1605();
Problem grid();
}  // namespace formats

std::span<const Problem> catalog() {
  using namespace formats;
  static const std::array problems{
      maze(),    fights(),   segments(), knight(),  lattice(), uva439(),
      uva532(),  cses1193(), cses1638(), boj2178(), boj2206(), boj6087(),
      hdu1728(), hdu1242(),  hdu1429(),  p1605(),   grid(),
  };
  return problems;
}

const Problem* find_problem(std::string_view name) {
  for (const Problem& problem : catalog()) {
    if (problem.name == name) return &problem;
  }
  static const auto by_alias = [] {
    std::map<std::string_view, Problem> problems;
    for (const Problem& problem : catalog()) {
      for (const Alias& alias : problem.aliases) {
        problems.emplace(alias.name, problem).first->second.judge = alias.judge;
      }
    }
    return problems;
  }();
  const auto found = by_alias.find(name);
  return found != by_alias.end() ? &found->second : nullptr;
}

std::string_view sample_input(const Problem& problem) {
  return embedded::samples(std::string(problem.name) + "/sample.in");
}

}  // namespace gridproof
