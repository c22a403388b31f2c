#include "gridproof/run/build.hpp"

namespace gridproof {

Solver build_go(const Build& build) {
  const std::string solver = build.product("solver");
  // Go would pass over a file whose name starts with _ or ends in _test.
  const Run run = build.attempt(
      {"go", "build", "-o", solver, build.workspace.folder.write("main.go", build.source_text())});
  if (!run.succeeded()) build.fail(run, {"go", "version"});
  return {{{solver}}, {.base_bytes = 8 * megabyte, .slack_bytes = 32 * megabyte}};
}

}  // namespace gridproof
