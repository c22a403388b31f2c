#include "gridproof/synthesis/suite.hpp"

#include <algorithm>
#include <array>

namespace gridproof::language {
namespace {

struct SuitePart {
  Series series;
  /// Where a file holds one case.
  int single_files;
  /// Where it holds many.
  int files;
  Number cases_per_file;
};

constexpr std::array suite_parts{
    SuitePart{Series::tiny, 6, 2, 500},          SuitePart{Series::small, 16, 3, 300},
    SuitePart{Series::line, 4, 1, 20},           SuitePart{Series::medium, 14, 2, 100},
    SuitePart{Series::big_then_small, 0, 1, 40}, SuitePart{Series::large, 4, 2, 200},
    SuitePart{Series::limit, 26, 6, 200},
};

/// Takes cases from `index` on, and moves it past them.
std::vector<Instance> make_suite_file(const InstanceSource& source, const SuitePart& part,
                                      std::uint64_t& index) {
  // A file is full once its boards have this many cells. An open board is not written out, so it
  // does not count.
  constexpr double cells_per_file = 100'000;
  constexpr int most_misses = 5;
  const bool has_cells = source.traits().description.layers.front().domain.has_value();
  const Allowed counts = source.case_counts();
  const std::uint64_t families = source.families().size();
  std::vector<Instance> input;
  double cells = 0;
  const auto is_full = [&] {
    return std::ssize(input) >= counts.least &&
           (std::ssize(input) >= std::min(part.cases_per_file, counts.most) ||
            cells >= cells_per_file);
  };
  for (int misses = 0; !is_full() && misses < most_misses; ++index) {
    // With few cases to spend, those at the limit skip through the shapes as well as the families.
    const bool skips = part.series == Series::limit && counts.most == 1 && index >= families;
    auto instance = source.make(part.series, skips ? families + (index - families) * 5 : index);
    misses = instance ? 0 : misses + 1;
    if (!instance) continue;
    if (has_cells) {
      cells +=
          instance->cell_count() * std::max(1.0, static_cast<double>(instance->queries.size()));
    }
    input.push_back(std::move(*instance));
  }
  if (!source.enter_all(input)) input.clear();
  return input;
}

}  // namespace

void make_suite(const InstanceSource& source,
                const std::function<void(std::vector<Instance>)>& take) {
  const bool holds_one_case = source.case_counts().most == 1;
  for (const SuitePart& part : suite_parts) {
    std::uint64_t index = 0;
    for (int file = 0; file < (holds_one_case ? part.single_files : part.files); ++file) {
      std::vector<Instance> input = make_suite_file(source, part, index);
      if (!input.empty()) take(std::move(input));
    }
  }
}

}  // namespace gridproof::language
