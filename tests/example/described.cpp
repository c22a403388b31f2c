// Counts the strong components in the graph of each case. Usage: described FILE.problem INPUT
#include <iostream>

#include <boost/graph/strong_components.hpp>

#include "catalog.hpp"
#include "gridproof/search/explicit_graph.hpp"

using namespace gridproof;

int main(int /*argc*/, char** argv) try {
  const Problem problem = Problem::described("mine", read_description_file(argv[1]));
  TextReader reader(File::open(argv[2]));
  Input(problem, reader).for_each_case({}, [](language::Solution& solution) {
    solution.main_search()->on_puzzle([](Puzzle& puzzle) {
      const ExplicitGraph built(puzzle);
      std::vector<int> component(built.size());
      std::cout << boost::strong_components(built.graph(), component.data()) << '\n';
    });
  });
} catch (const Refusal& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
