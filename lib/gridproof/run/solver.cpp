#include "gridproof/run/solver.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/run/build.hpp"

namespace gridproof {
namespace {

namespace fs = std::filesystem;

struct Language {
  std::string_view extension;
  Solver (*build)(const Build&);
  bool can_sanitize = false;
};

constexpr std::array<Language, 8> languages{{{".cpp", build_cpp, true},
                                             {".cc", build_cpp, true},
                                             {".cxx", build_cpp, true},
                                             {".c", build_c, true},
                                             {".py", build_python},
                                             {".java", build_java},
                                             {".rs", build_rust},
                                             {".go", build_go}}};

/// It may be linked dynamically, or be Go's.
constexpr Allowance executable_allowance{.base_bytes = 8 * megabyte};

/// A script or a command may start any runtime, a JVM among them.
Allowance unknown_allowance(const BuildOptions& options) {
  Allowance allowance = interpreter_allowance;
  allowance.slack_bytes = 512 * megabyte - std::min(options.memory_bytes, 512 * megabyte);
  return allowance;
}

bool is_executable(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(path, error) && access(path.c_str(), X_OK) == 0;
}

bool is_machine_code(const fs::path& file) {
  std::string start(4, '\0');
  start.resize(File::open(file).read(start));
  return start == "\177ELF";
}

void refuse_sanitizing(const BuildOptions& options) {
  if (options.sanitize) throw Refusal("--sanitize needs a C or C++ source file");
}

}  // namespace

bool is_source_name(const fs::path& file) {
  const std::string extension = file.extension();
  return std::ranges::count(languages, extension, &Language::extension) > 0 || extension == ".h" ||
         extension == ".hpp" || extension == ".js";
}

Solver prepare_solver(const fs::path& file, Workspace& workspace, const BuildOptions& options) {
  const bool is_binary = is_machine_code(file);
  const auto* const language =
      std::ranges::find(languages, file.extension().string(), &Language::extension);
  const bool is_source = language != languages.end();
  if (!is_source || !language->can_sanitize) refuse_sanitizing(options);
  if (is_source) return language->build({fs::absolute(file), workspace, options});
  if (!is_executable(file)) {
    throw Refusal(printable(file.string()) +
                  " is neither an executable nor a source file (.cpp .cc .c .py .java .rs .go)");
  }
  return {{{fs::absolute(file)}}, is_binary ? executable_allowance : unknown_allowance(options)};
}

Solver prepare_command(Words words, const BuildOptions& options) {
  refuse_sanitizing(options);
  const bool is_lone_binary = words.size() == 1 && words[0].find('/') != std::string::npos &&
                              is_executable(words[0]) && is_machine_code(words[0]);
  return {typed_command(std::move(words)),
          is_lone_binary ? executable_allowance : unknown_allowance(options)};
}

}  // namespace gridproof
