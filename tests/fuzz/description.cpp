// libFuzzer's entry to descriptions. What follows a NUL byte is an input; so is each sample.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "gridproof/instance/read_input.hpp"
#include "gridproof/output/output_checker.hpp"

namespace {

using namespace gridproof;
using namespace gridproof::language;

/// The rest of the program trusts the reader to give each layer one value for each cell.
void require_whole_layers(const Description& description, const Instance& instance) {
  for (std::size_t layer = 0; layer < description.layers.size(); ++layer) {
    const Cells& cells = instance.layers.at(layer);
    const auto held = static_cast<double>(cells.symbols.size() + cells.numbers.size());
    if (description.layers[layer].domain && cells.fill == 0 && held != instance.cell_count()) {
      std::abort();
    }
  }
}

/// Whatever is read and solved gives the same on the explicit graph, and any output gets a verdict.
void try_input(const Description& description, const std::string& input, std::string_view output) {
  TextReader reader("input", input);
  reader.memory = MemoryBudget(1 << 20);
  for_each_instance(description, reader,
                    [&](const Instance& instance) { require_whole_layers(description, instance); });

  TextReader again("input", input);
  again.memory = MemoryBudget(16 << 20);
  const OutputChecker checker(description, again, {.most_steps = 100'000});
  if (!checker.knows_answer()) return;
  try {
    const Finding finding = checker.check(output, {});
    if (finding.passed() != finding.message.empty()) std::abort();
  } catch (const ReferenceBeaten&) {
    // Rules that use the time may break their promise that arriving earlier never hurts.
    if (!description.searches.front().uses_time) throw;
  }
  if (std::ranges::none_of(description.searches, &Search::uses_time)) checker.confirm(0);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  const std::size_t end = text.find('\0');
  try {
    const Description description = read_description("fuzz", text.substr(0, end));
    if (end != std::string::npos) try_input(description, text.substr(end + 1), "");
    for (const Sample& sample : description.samples) {
      try_input(description, sample.input, sample.output);
    }
  } catch (const Refusal&) {  // The one right way to fail.
  }
  return 0;
}
