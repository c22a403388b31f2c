#include "gridproof/run/build.hpp"

namespace gridproof {

Solver build_rust(const Build& build) {
  const std::string solver = build.product("solver");
  const Run run = build.attempt(
      {"rustc", "-O", "--edition=2021", "--crate-name=solver", "-o", solver, build.source});
  if (!run.succeeded()) build.fail(run, {"rustc", "--version"});
  return {{{solver}}, native_allowance};
}

}  // namespace gridproof
