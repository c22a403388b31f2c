#include "gridproof/generate/suite.hpp"

#include <algorithm>
#include <array>

namespace gridproof {
namespace {

struct Part {
  Series series;
  /// Where a file holds one case.
  std::uint64_t single_files;
  /// Where it holds many.
  std::uint64_t files;
  std::uint64_t cases_per_file;
};

constexpr std::array parts{
    Part{Series::tiny, 6, 2, 500},          Part{Series::small, 16, 3, 300},
    Part{Series::line, 4, 1, 20},           Part{Series::medium, 14, 2, 100},
    Part{Series::big_then_small, 0, 1, 40}, Part{Series::large, 4, 2, 200},
    Part{Series::limit, 26, 6, 200},
};

/// A file is full once its boards have this many cells. An open board is not written out, so it
/// does not count.
constexpr std::int64_t cells_per_file = 100'000;

}  // namespace

std::vector<Input> make_suite(const Problem& problem, const CaseSource& source) {
  const auto most_cases = static_cast<std::uint64_t>(problem.limits.cases.most);
  std::vector<Input> suite;
  for (const Part& part : parts) {
    std::uint64_t index = 0;
    for (std::uint64_t file = 0; file < (most_cases == 1 ? part.single_files : part.files);
         ++file) {
      Input input;
      for (std::int64_t cells = 0;
           input.size() < std::min(part.cases_per_file, most_cases) && cells < cells_per_file;
           ++index) {
        // With few cases to spend, those at the limit skip through the shapes as well as the
        // families.
        const std::uint64_t families = source.families().size();
        const bool skips = part.series == Series::limit && most_cases == 1 && index >= families;
        input.push_back(
            source.make(part.series, skips ? families + (index - families) * 5 : index));
        if (problem.alphabet->wall != 0) cells += work_of(input.back());
      }
      suite.push_back(std::move(input));
    }
  }
  return suite;
}

}  // namespace gridproof
