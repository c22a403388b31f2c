#include <boost/test/unit_test.hpp>

#include "support/shell.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(external, Shell)

// Registered with CTest only where the folder is given.
BOOST_AUTO_TEST_CASE(published_files_give_their_answers) {
  out(R"(set -e
    test -d "$GRIDPROOF_EXTERNAL_DATA"
    for n in 710 439 532; do gridproof solve uva$n "$GRIDPROOF_EXTERNAL_DATA/uva/$n.in" | cmp - "$GRIDPROOF_EXTERNAL_DATA/uva/$n.out"; done
    for file in "$GRIDPROOF_EXTERNAL_DATA"/movingai/*.scen; do [[ $file == *battleground* ]] || gridproof scen "$file"; done)");
  const Result unfit =
      run(R"(gridproof scen "$GRIDPROOF_EXTERNAL_DATA/movingai/battleground.map.scen")");
  BOOST_TEST((unfit.code == 1 && has(unfit.out, "MISMATCH\n") && has(unfit.err, "1237 queries")));
}

BOOST_AUTO_TEST_CASE(descriptions_pass_their_samples) {
  const Result result = run(R"(gridproof lint "$GRIDPROOF_EXTERNAL_DATA"/../problems/*.problem)");
  BOOST_TEST(result.code == 0, result.out << result.err);
}

BOOST_AUTO_TEST_SUITE_END()
