#include <algorithm>
#include <optional>
#include <tuple>

#include "gridproof/core/text.hpp"
#include "gridproof/run/build.hpp"

namespace gridproof {
namespace {

namespace fs = std::filesystem;

bool is_in_name(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || !is_ascii(c);
}

/// Removes a word, a comment, a literal or one other character from the front of `source`.
std::string_view take_piece(std::string_view& source) {
  const auto through = [&](std::string_view close, std::size_t from) {
    return std::min(source.find(close, from), source.size()) + close.size();
  };
  std::size_t length = 1;
  if (source.starts_with("//")) {
    length = through("\n", 2);
  } else if (source.starts_with("/*")) {
    length = through("*/", 2);
  } else if (source.front() == '"' || source.front() == '\'') {
    while (length < source.size() && source[length] != source.front()) {
      length += source[length] == '\\' ? 2U : 1U;
    }
    ++length;
  } else if (is_in_name(source.front())) {
    length =
        static_cast<std::size_t>(std::ranges::find_if_not(source, is_in_name) - source.begin());
  }
  const std::string_view piece = source.substr(0, length);
  source.remove_prefix(piece.size());
  return piece;
}

/// The name of the public top-level type, after which javac wants the file named.
std::optional<std::string> public_type(std::string_view source) {
  int depth = 0;
  bool is_public = false;
  bool name_is_next = false;
  while (!source.empty()) {
    const std::string_view piece = take_piece(source);
    depth += static_cast<int>(piece == "{") - static_cast<int>(piece == "}");
    if (depth != 0 || !is_in_name(piece.front())) continue;
    if (name_is_next) return std::string(piece);
    is_public = is_public || piece == "public";
    name_is_next = is_public && (piece == "class" || piece == "interface" || piece == "enum" ||
                                 piece == "record");
  }
  return std::nullopt;
}

struct MainClass {
  std::string name;
  /// Since Java 25, `main` needs no parameter.
  bool takes_arguments = false;
};

/// A compiled class under `folder` that has a `main`; `preferred` if that has.
std::optional<MainClass> main_class(const fs::path& folder, std::string_view preferred) {
  using namespace std::string_view_literals;
  std::vector<MainClass> classes;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    // The constant pool holds a method's name, after a tag and its length, and its signature.
    const std::string bytes = File::open(entry.path()).read_all(entry.file_size());
    if (bytes.find("\1\0\4main"sv) == std::string::npos) continue;
    std::string name = entry.path().lexically_relative(folder).replace_extension();
    std::ranges::replace(name, '/', '.');
    classes.push_back({std::move(name), bytes.find("([Ljava/lang/String;)V") != std::string::npos});
  }
  if (classes.empty()) return std::nullopt;
  return std::ranges::min(classes, {}, [&](const MainClass& each) {
    const bool is_preferred = each.name.substr(each.name.rfind('.') + 1) == preferred;
    return std::tuple(!each.takes_arguments, !is_preferred, std::ranges::count(each.name, '$'),
                      each.name);
  });
}

/// Compiles `code`, as the file `name`.java, into the folder of that name.
Run compile(const Build& build, const std::string& name, std::string_view code) {
  // A comment in a national encoding would not have stopped the judge, which gets text.
  const char* const encoding = valid_length(code) == code.size() ? "UTF-8" : "ISO-8859-1";
  return build.attempt({"javac", "-J-XX:-UsePerfData", "-encoding", encoding, "-nowarn", "-d",
                        build.product(name), build.workspace.folder.write(name + ".java", code)});
}

bool has_compact_sources(const Build& build) {
  return compile(build, "GridproofProbe", "void main() {}").succeeded();
}

}  // namespace

Solver build_java(const Build& build) {
  const std::string code = build.source_text();
  std::string name = public_type(code).value_or("Main");
  Run run = compile(build, name, code);
  if (!run.succeeded()) {
    // A compact source file is a class named after the file, so no class in it may have that name.
    name = "CompactSource";
    if (!compile(build, name, code).succeeded()) build.fail(run, {"javac", "-version"});
  }
  const auto main = main_class(build.product(name), name);
  if (!main || (!main->takes_arguments && !has_compact_sources(build))) {
    throw CompileError("no class has a method main(String[])");
  }

  // The heap is in parts, so one array can fill only some of it.
  const BuildOptions& options = build.options;
  const std::uint64_t slack =
      options.is_memory_exact ? 0 : std::min(options.memory_bytes, 64 * megabyte) + 16 * megabyte;
  Words words{
      "java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss256m",
      formatted("-Xmx{}m", std::max<std::uint64_t>((options.memory_bytes + slack) / megabyte, 16))};
  // Under `ulimit -v` a JVM may not start at all.
  words.emplace_back("-version");
  build.require_working(words);
  words.pop_back();
  words.insert(words.end(), {"-DONLINE_JUDGE=true", "-cp", build.product(name), main->name});
  return {{std::move(words)},
          {.seconds = 1,
           .seconds_per_state = 2e-6,
           .base_bytes = 384 * megabyte,
           .slack_bytes = slack}};
}

}  // namespace gridproof
