#pragma once

#include <filesystem>
#include <string>

namespace support {

struct Result {
  int code = 0;
  std::string out;
  std::string err;
};

inline bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

/// A scratch folder in which to run the real program, as a user would. `gridproof` is on the PATH,
/// and `data` and `tests` lead to those of the source tree.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  /// Runs a bash script with `input` on its standard input.
  Result run(const std::string& script, const std::string& input = "") const;
  /// The standard output of a script that must succeed.
  std::string out(const std::string& script, const std::string& input = "") const;
  [[nodiscard]] bool has_program(const std::string& name) const {
    return run("command -v " + name).code == 0;
  }

  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace support
