#include "gridproof/verify/solver.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>

#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/verify/java.hpp"

namespace gridproof {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr std::uint64_t megabyte = std::uint64_t{1} << 20;
constexpr double interpreter_seconds_per_state = 8e-6;
constexpr double jvm_seconds_per_state = 2e-6;

bool is_executable(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(path, error) && access(path.c_str(), X_OK) == 0;
}

std::string find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return fs::absolute(name);
  const char* const setting = std::getenv("PATH");
  for (std::string_view folders = setting != nullptr ? setting : "/usr/bin:/bin";
       !folders.empty();) {
    const std::string_view folder = folders.substr(0, folders.find(':'));
    if (is_executable(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
    folders.remove_prefix(std::min(folder.size() + 1, folders.size()));
  }
  throw Refusal(formatted("cannot find the program {} on the PATH", excerpt(name)));
}

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// One source file on its way to being a solver.
struct Build {
  fs::path source;
  const Runner& runner;
  BuildOptions options;

  [[nodiscard]] std::string executable() const { return runner.folder() / "solver"; }

  [[nodiscard]] Run attempt(Words command) const {
    command.front() = find_program(command.front());
    return runner.run(
        command, "",
        {.cpu_seconds = 120, .memory_bytes = 4096 * megabyte, .output_bytes = 4096 * megabyte});
  }

  static void require_success(const Run& run) {
    if (run.succeeded() || run.ending == Ending::cancelled) return;
    throw CompileError(run.ending == Ending::exited ? run.output + run.errors
                                                    : "the compiler did not finish");
  }

  /// Older judges take `gets`, and globals named `size` or `data`, so a source that fails under the
  /// first standard gets the next.
  [[nodiscard]] Solver native(const std::string& compiler, const Words& standards) const {
    const Words checks{"-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                       "-D_GLIBCXX_ASSERTIONS"};
    const Words common{"-w", "-DONLINE_JUDGE", "-o", executable(), source, "-lm"};
    // Static, as on many judges: it starts in a third of the time. Not every system can link so.
    Words flags = options.sanitize ? checks : Words{"-O2", "-static"};
    std::optional<Run> first_failure;
    for (const std::string& standard : standards) {
      Run run = attempt(Words{compiler, standard} + flags + common);
      if (run.errors.find("cannot find -l") != std::string::npos &&
          std::erase(flags, "-static") > 0) {
        run = attempt(Words{compiler, standard} + flags + common);
      }
      if (run.succeeded()) {
        return {.command = {executable()},
                .overhead = options.sanitize ? 5U : 1U,
                .could_sanitize = !options.sanitize};
      }
      if (!first_failure) first_failure = std::move(run);
    }
    require_success(first_failure.value());
    return {};
  }

  [[nodiscard]] Solver cpp() const { return native("g++", {"-std=gnu++20", "-std=gnu++11"}); }
  [[nodiscard]] Solver c() const { return native("gcc", {"-std=gnu11"}); }

  [[nodiscard]] Solver rust() const {
    require_success(attempt(
        {"rustc", "-O", "--edition=2021", "--crate-name=solver", "-o", executable(), source}));
    return {{executable()}};
  }

  [[nodiscard]] Solver go() const {
    // Go would pass over a file whose name starts with _ or ends in _test.
    fs::copy_file(source, runner.folder() / "main.go");
    require_success(attempt({"go", "build", "-o", executable(), "main.go"}));
    return {{executable()}};
  }

  /// `python3` may be a slow script that picks a version, so the interpreter is asked for its path.
  [[nodiscard]] Solver python() const {
    const Run run = attempt({"python3", "-c",
                             "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "
                             "'rb').read(), sys.argv[1], 'exec'); print(sys.executable, end='')",
                             source});
    require_success(run);
    return {{run.output, "-B", source}, interpreter_seconds_per_state};
  }

  [[nodiscard]] Solver java() const {
    const std::string text = File::open(source).read_all(fs::file_size(source));
    const std::string_view code = std::string_view(text).substr(
        text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const std::string name = java::public_type(code).value_or("Main");
    const fs::path classes = runner.folder() / "classes";
    fs::create_directory(classes);
    std::ofstream(runner.folder() / (name + ".java")) << code;
    require_success(attempt({"javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d",
                             classes, name + ".java"}));
    const auto main = java::main_class(classes, name);
    if (!main) throw CompileError("no class has a main method");
    return {{find_program("java"), "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss256m",
             formatted("-Xmx{}m", std::max<std::uint64_t>(options.memory_bytes / megabyte, 16)),
             "-DONLINE_JUDGE=true", "-cp", classes, *main},
            jvm_seconds_per_state,
            384 * megabyte};
  }
};

struct Language {
  std::string_view extension;
  Solver (Build::*build)() const;
};
constexpr std::array<Language, 8> languages{{{".cpp", &Build::cpp},
                                             {".cc", &Build::cpp},
                                             {".cxx", &Build::cpp},
                                             {".c", &Build::c},
                                             {".py", &Build::python},
                                             {".java", &Build::java},
                                             {".rs", &Build::rust},
                                             {".go", &Build::go}}};

}  // namespace

Solver prepare_solver(const fs::path& file, const Runner& runner, const BuildOptions& options) {
  std::string start(4, '\0');
  start.resize(File::open(file).read(start));
  const auto* const language =
      std::ranges::find(languages, file.extension().string(), &Language::extension);
  const bool is_source = language != languages.end();
  if (options.sanitize &&
      !(is_source && (language->build == &Build::cpp || language->build == &Build::c))) {
    throw Refusal("--sanitize needs a C or C++ source file");
  }
  if (is_source) return (Build{fs::absolute(file), runner, options}.*language->build)();
  if (!is_executable(file)) {
    throw Refusal(printable(file.string()) +
                  " is neither an executable nor a source file (.cpp .cc .c .py .java .rs .go)");
  }
  return {{fs::absolute(file)}, start == "\177ELF" ? 0 : interpreter_seconds_per_state};
}

Solver prepare_command(Words words) {
  words.front() = find_program(words.front());
  for (std::string& word : words) {
    std::error_code error;
    if (fs::exists(word, error)) word = fs::absolute(word);
  }
  return {std::move(words), interpreter_seconds_per_state};
}

}  // namespace gridproof
