#include "gridproof/run/build.hpp"

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {

std::string Build::source_text() const {
  const File file = File::open(source);
  std::string text = file.read_all(file.size());
  return text.erase(0, text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

Run Build::attempt(Words command, unsigned job) const {
  return workspace.runners[job].run(
      {std::move(command)}, "",
      {.cpu_seconds = 120, .memory_bytes = 4096 * megabyte, .output_bytes = 64 * megabyte});
}

void Build::require_working(const Words& self_test) const {
  const Run run = attempt(self_test);
  if (run.succeeded() || run.ending == Ending::cancelled) return;
  throw Refusal(formatted("{} does not work here, whatever the source:\n{}",
                          printable(self_test.front()),
                          printable((run.output + run.errors).substr(0, 1000))));
}

void Build::fail(const Run& run, const Words& self_test, std::string dialect) const {
  workspace.folder.require_room();
  require_working(self_test);
  throw CompileError(
      run.ending == Ending::exited ? run.output + run.errors : "the compiler did not finish",
      std::move(dialect));
}

}  // namespace gridproof
