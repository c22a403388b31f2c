#include "verify/reports.hpp"

using namespace support;

namespace {

struct DialectShell : VerifyShell {
  /// The sources are right solvers of the one case that `--cases 1` gives, whose answer is 1.
  [[nodiscard]] std::string dialect(const std::string& file, const std::string& source) const {
    write(file, source);
    const auto report = verify("maze --cases 1 " + file);
    BOOST_TEST(report["verdict"] == "passed", source << report);
    return report.value("dialect", "");
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(dialects, DialectShell)

BOOST_AUTO_TEST_CASE(each_standard_of_cpp_is_tried_in_turn) {
  const auto with = [&](const std::string& code) {
    return dialect("a.cpp", "#include <cstdio>\n" + code + "\nint main() { std::puts(\"1\"); }\n");
  };
  BOOST_TEST(with("") == "C++20");
  BOOST_TEST(with("int concept; auto f() { if constexpr (true) return 1; }") == "C++17");
  BOOST_TEST(with("auto f() throw(int) { return 1; }") == "C++14");
  BOOST_TEST(with("auto f = [] { char line[9]; gets(line); };") == "C++11");
  BOOST_TEST(with("int constexpr;") == "C++98");
  BOOST_TEST(with("struct Grid { int operator[](int, int); };") == "C++23");
  BOOST_TEST(has(out("gridproof verify maze a.cpp --cases 1"), "\nBuilt as C++23.\n"));
}

BOOST_AUTO_TEST_CASE(old_judges_supplied_headers_unasked) {
  BOOST_TEST(dialect("a.cpp",
                     "#include <iostream>\nusing namespace std;\nint move[8], next[8];\n"
                     "int main() { memset(move, 0, sizeof move); printf(\"%d\\n\", abs(next[0] - "
                     "1) % INT_MAX); }") == "C++98 with old headers");
  BOOST_TEST(
      dialect("a.cpp", "#include <iostream.h>\nvoid main()\n{ cout << 1 << endl; return; }") ==
      "C++98 with old headers, with void main");
}

BOOST_AUTO_TEST_CASE(judges_on_windows_had_other_names_and_formats) {
  BOOST_TEST(
      dialect("a.cpp",
              "#include <iostream>\n#include <cmath>\n#include <algorithm>\nusing namespace std;\n"
              "int time[9], y1;\nint main() { printf(\"%I64d\\n\", (__int64)1 + time[y1]); }") ==
      "C++98 with old headers and free names, with %I64");
}

BOOST_AUTO_TEST_CASE(old_c_builds_under_any_gcc) {
  BOOST_TEST(
      !dialect("a.c", "twice(n) { return 2 * n; }\nmain() { printf(\"%d\\n\", twice(1) - 1); }")
           .empty());
  BOOST_TEST(dialect("a.c", "#include <stdio.h>\nvoid main() { printf(\"1\\n\"); }") ==
             "C11, with void main");
}

BOOST_AUTO_TEST_CASE(the_errors_are_those_of_the_dialect_that_got_furthest) {
  write("a.cpp", "int constexpr;\nint main() { return misspelt; }\n");
  const auto old = verify("maze a.cpp");
  BOOST_TEST((old["dialect"] == "C++98" && has(old["message"], "misspelt") &&
              !has(old["message"], "a.cpp:1:")),
             old);
  write("a.cpp", "int main() { return misspelt; }\n");
  BOOST_TEST(verify("maze a.cpp")["dialect"] == "C++20");
}

BOOST_AUTO_TEST_CASE(a_compiler_may_speak_any_language) {
  out(R"sh(cat > .bin/g++ <<END
#!/bin/sh
case " \$* " in *" -static "*) echo "ld: -lc kann nicht gefunden werden" >&2; exit 1;; esac
exec $(command -v g++) "\$@"
END
chmod +x .bin/g++)sh");
  BOOST_TEST(dialect("a.cpp", "#include <cstdio>\nint main() { std::puts(\"1\"); }\n") == "C++20");
}

BOOST_AUTO_TEST_CASE(java_may_have_comments_in_a_national_encoding) {
  write("A.java",
        "// \xB5\xD8\xCD\xBC\nclass A { public static void main(String[] a) { "
        "System.out.println(1); } }");
  BOOST_TEST(verdict("maze A.java --cases 1") == "passed");
}

BOOST_AUTO_TEST_CASE(compact_source_files_run_where_the_jdk_has_them) {
  const bool has_them = std::stoi(out("javac -version | cut -d' ' -f2")) >= 25;
  for (const char* source :
       {"void main() { IO.println(1); }",
        "public record Main(int n) {}\nvoid main() { IO.println(new Main(1).n()); }",
        "class Mine { void main() { System.out.println(1); } }"}) {
    write("my-solver.java", source);
    BOOST_TEST(verdict("maze my-solver.java --cases 1") == (has_them ? "passed" : "compile-error"),
               source);
  }
}

BOOST_AUTO_TEST_SUITE_END()
