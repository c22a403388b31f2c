#include "support/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include <boost/test/unit_test.hpp>

namespace support {

namespace fs = std::filesystem;

Shell::Shell() {
  std::string path = fs::temp_directory_path() / "gridproof-test-XXXXXX";
  BOOST_REQUIRE(mkdtemp(path.data()) != nullptr);
  folder_ = path;
  fs::create_directory(folder_ / ".bin");
  fs::create_symlink(GRIDPROOF_PROGRAM, folder_ / ".bin/gridproof");
  for (const char* name : {"data", "tests", "docs"}) {
    fs::create_directory_symlink(fs::path(GRIDPROOF_SOURCE_DIR) / name, folder_ / name);
  }
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

Result Shell::run(const std::string& script, const std::string& input) const {
  write(".script", script);
  write(".in", input);
  const int status = std::system(
      ("cd '" + folder_.string() + "' && PATH=\"$PWD/.bin:$PATH\" bash .script <.in >.out 2>.err")
          .c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

std::string Shell::out(const std::string& script, const std::string& input) const {
  Result result = run(script, input);
  BOOST_REQUIRE_MESSAGE(result.code == 0, script << " ended with " << result.code << ":\n"
                                                 << result.out << result.err);
  return std::move(result.out);
}

void Shell::write(const std::string& name, const std::string& text) const {
  std::ofstream(folder_ / name) << text;
}

std::string Shell::read(const std::string& name) const {
  std::ostringstream text;
  text << std::ifstream(folder_ / name).rdbuf();
  return text.str();
}

}  // namespace support
