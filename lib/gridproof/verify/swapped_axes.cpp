#include "gridproof/verify/swapped_axes.hpp"

#include <algorithm>

#include "gridproof/output/write_input.hpp"

namespace gridproof::language {
namespace {

/// Every "(a,b)" as "(b,a)".
std::string with_swapped_pairs(std::string_view output) {
  std::string text(output);
  for (Tokens tokens(output); !tokens.peek().empty();) {
    if (tokens.next() != "(") continue;
    const std::string_view first = tokens.next();
    if (!tokens.take(",") || tokens.peek().empty()) continue;
    const std::string_view second = tokens.next();
    const std::string swapped =
        std::string(second).append(first.end(), second.begin()).append(first);
    text.replace(static_cast<std::size_t>(first.data() - output.data()), swapped.size(), swapped);
  }
  return text;
}

}  // namespace

std::vector<Task> with_swapped_axes(const Description& description, const Instance& instance,
                                    const Task& task, bool prints_route) {
  const bool has_points =
      std::ranges::count(description.variables, Variable::Kind::point, &Variable::kind) > 0;
  std::vector<Task> tasks;
  for (const SwappedAxes swapped : {SwappedAxes{true, false}, {false, true}, {true, true}}) {
    if ((swapped.in_size && description.shape.is_square) || (swapped.in_points && !has_points)) {
      continue;
    }
    tasks.emplace_back(task).text = write_input(description, {&instance, 1}, swapped);
  }
  if (prints_route) {
    tasks.emplace_back(task).check = [check = task.check](std::string_view output) {
      return check(with_swapped_pairs(output));
    };
  }
  return tasks;
}

}  // namespace gridproof::language
