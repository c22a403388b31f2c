#include "gridproof/run/build.hpp"

namespace gridproof {

Solver build_python(const Build& build) {
  // `python3` may be a slow script that picks a version, so the interpreter is asked for its path.
  const Run run = build.attempt({"python3", "-c",
                                 "import sys; sys.tracebacklimit = 0; "
                                 "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); "
                                 "print(sys.executable, end='')",
                                 build.source});
  if (!run.succeeded()) build.fail(run, {"python3", "-c", "pass"});
  return {{{run.output, "-B", build.source}}, interpreter_allowance};
}

}  // namespace gridproof
