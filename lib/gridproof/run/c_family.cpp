#include <algorithm>
#include <tuple>

#include <boost/algorithm/string/replace.hpp>

#include "gridproof/core/parallel.hpp"
#include "gridproof/core/text.hpp"
#include "gridproof/run/build.hpp"

namespace gridproof {
namespace {

struct Dialect {
  std::string name;
  Words flags;
};

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// Each of `dialects` as compilers for Windows take it, with `void main`, and then as it is.
std::vector<Dialect> with_void_main(const Build& build, const std::vector<Dialect>& dialects) {
  std::string text = build.source_text();
  std::erase_if(text, is_space);
  if (text.find("voidmain(") == std::string::npos) return dialects;
  // Returning from a `void main` would leave any number as the exit code.
  const std::string header = build.workspace.folder.write(
      "void_main.h",
      "#define main(...) void_main(); int main() { void_main(); return 0; } void void_main()\n");
  std::vector<Dialect> all;
  all.reserve(2 * dialects.size());
  for (const Dialect& dialect : dialects) {
    all.push_back({dialect.name + ", with void main", dialect.flags + Words{"-include", header}});
  }
  all.insert(all.end(), dialects.begin(), dialects.end());
  return all;
}

/// The outcome of one dialect.
struct Attempt {
  Run run;
  bool has_compiled = false;
};

/// Linking is further than compiling. Then a later first error wins, and then fewer lines with one.
/// Places have the same form in every language that a compiler speaks.
auto progress(const Attempt& attempt, const std::string& source) {
  std::vector<int> lines;
  const std::string_view errors = attempt.run.errors;
  for (auto at = errors.find(source + ':'); at != std::string_view::npos;
       at = errors.find(source + ':', at + 1)) {
    const std::string_view rest = errors.substr(at + source.size() + 1);
    const auto line = parse_number<int>({rest.begin(), std::ranges::find_if_not(rest, is_digit)});
    if (line && std::ranges::count(lines, *line) == 0) lines.push_back(*line);
  }
  return std::tuple(attempt.has_compiled, lines.empty() ? 0 : lines.front(), -std::ssize(lines));
}

class NativeBuild {
 public:
  NativeBuild(const Build& build, std::string compiler)
      : build_(build), compiler_(std::move(compiler)) {}

  /// The first of `dialects` in which the source compiles and links.
  Solver run(const std::vector<Dialect>& dialects) && {
    std::vector<Attempt> attempts;
    while (attempts.size() < dialects.size()) {
      // Most sources take the first. The others are tried side by side.
      const std::size_t first = attempts.size();
      const auto jobs = static_cast<unsigned>(
          first == 0 ? 1 : std::min(build_.workspace.runners.size(), dialects.size() - first));
      attempts.resize(first + jobs);
      in_parallel(
          jobs, [&](unsigned job) { attempts[first + job] = attempt(dialects[first + job], job); });
      for (unsigned job = 0; job < jobs; ++job) {
        if (attempts[first + job].run.succeeded()) return solver(dialects[first + job], job);
      }
      if (attempts.back().run.ending != Ending::exited) break;
    }
    const auto furthest = std::ranges::max_element(
        attempts, {}, [&](const Attempt& each) { return progress(each, build_.source); });
    const std::string empty =
        build_.workspace.folder.write("empty" + build_.source.extension().string(),
                                      "#include <stdio.h>\nint main(void) { return 0; }\n");
    build_.fail(furthest->run, Words{compiler_, "-o", executable(0), empty} + checks(),
                dialects[static_cast<std::size_t>(furthest - attempts.begin())].name);
  }

 private:
  [[nodiscard]] std::string executable(unsigned job) const {
    return build_.product(formatted("solver{}", job));
  }

  [[nodiscard]] Words checks() const {
    if (!build_.options.sanitize) return {"-O2"};
    return {"-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS"};
  }

  [[nodiscard]] Attempt attempt(const Dialect& dialect, unsigned job) const {
    const std::string object = executable(job) + ".o";
    const Run compiled =
        build_.attempt(Words{compiler_} + dialect.flags + checks() +
                           Words{"-w", "-DONLINE_JUDGE", "-c", "-o", object, build_.source},
                       job);
    if (!compiled.succeeded()) return {compiled};
    const Words link = Words{compiler_, "-o", executable(job), object, "-lm"} + checks();
    // Static, as on many judges: it starts in a third of the time. Not every system can link so.
    if (!build_.options.sanitize) {
      if (Run linked = build_.attempt(link + Words{"-static"}, job); linked.succeeded()) {
        return {std::move(linked), true};
      }
    }
    return {build_.attempt(link, job), true};
  }

  [[nodiscard]] Solver solver(const Dialect& dialect, unsigned job) const {
    // AddressSanitizer holds back freed memory, to catch its use.
    constexpr Allowance sanitized{.base_bytes = 384 * megabyte, .overhead = 5};
    const bool is_sanitized = build_.options.sanitize;
    return {{{executable(job)}},
            is_sanitized ? sanitized : native_allowance,
            dialect.name,
            !is_sanitized};
  }

  const Build& build_;
  std::string compiler_;
};

Solver build_native(Build build, const std::string& compiler, std::vector<Dialect> dialects) {
  // On Windows `%I64d` is what `%lld` is elsewhere. To glibc it asks for 64 columns.
  if (const std::string text = build.source_text(); text.find("%I64") != std::string::npos) {
    for (Dialect& dialect : dialects) {
      dialect = {dialect.name + ", with %I64",
                 dialect.flags + Words{"-iquote", build.source.parent_path()}};
    }
    build.source = build.workspace.folder.write("windows" / build.source.filename(),
                                                boost::replace_all_copy(text, "%I64", "%ll"));
  }
  return NativeBuild(build, compiler).run(with_void_main(build, dialects));
}

/// Lets a program have globals with names that only today's C library declares unasked.
Words free_library_names(const Build& build) {
  std::string header = "#include <cmath>\n#include <ctime>\n#include <iostream>\n";
  for (const char* name : {"time", "clock", "index", "link", "y0", "y1", "yn", "j0", "j1", "jn"}) {
    append(header, "#define {0} {0}_\n", name);
  }
  return {"-include", build.workspace.folder.write("old/names.h", header)};
}

/// What old compilers offered: headers that came along unasked, and those from before the standard.
Words old_cpp_habits(const Build& build) {
  const ScratchFolder& folder = build.workspace.folder;
  for (const std::string name : {"iostream", "fstream", "iomanip"}) {
    // These had no namespace, and declared little else.
    folder.write(
        "old/" + name + ".h",
        "#include <iostream>\n#include <fstream>\n#include <iomanip>\n"
        "using std::cin; using std::cout; using std::cerr; using std::endl; using std::flush;\n"
        "using std::ws; using std::ios; using std::istream; using std::ostream;\n"
        "using std::ifstream; using std::ofstream; using std::fstream;\n"
        "using std::setw; using std::setfill; using std::setprecision; using std::setiosflags;\n");
  }
  const std::string unasked =
      folder.write("old/unasked.h",
                   "#include <cctype>\n#include <climits>\n#include <cstdio>\n#include <cstdlib>\n"
                   "#include <cstring>\n#include <stdint.h>\n#define __int64 long long\n");
  return {"-fpermissive", "-idirafter", build.product("old"), "-include", unasked};
}

}  // namespace

Solver build_cpp(const Build& build) {
  const Words old = old_cpp_habits(build);
  // Each standard took away something, such as `gets`, or a name that globals have, such as `size`.
  const std::vector<Dialect> dialects{{"C++20", {"-std=gnu++20"}},
                                      {"C++17", {"-std=gnu++17"}},
                                      {"C++14", {"-std=gnu++14"}},
                                      {"C++11", {"-std=gnu++11"}},
                                      {"C++98", {"-std=gnu++98"}},
                                      {"C++23", {"-std=gnu++2b"}},
                                      {"C++98 with old headers", Words{"-std=gnu++98"} + old},
                                      {"C++11 with old headers", Words{"-std=gnu++11"} + old},
                                      {"C++20 with old headers", Words{"-std=gnu++20"} + old},
                                      {"C++98 with old headers and free names",
                                       Words{"-std=gnu++98"} + old + free_library_names(build)}};
  return build_native(build, "g++", dialects);
}

Solver build_c(const Build& build) {
  // The last is not gnu89, under which a `main` with no `return` leaves any number as the exit
  // code.
  const std::vector<Dialect> dialects{
      {"C11", {"-std=gnu11"}},
      {"C23", {"-std=gnu2x"}},
      {"C99 with the habits of C89",
       {"-std=gnu99", "-fpermissive", "-fgnu89-inline", "-D__int64=long long"}}};
  return build_native(build, "gcc", dialects);
}

}  // namespace gridproof
