#pragma once

#include <filesystem>
#include <vector>

#include "gridproof/run/command.hpp"

namespace gridproof {

/// The folder in which one program after another runs. Each finds only its command's links there.
class RunFolder {
 public:
  explicit RunFolder(std::filesystem::path base) : base_(std::move(base)) {}

  /// Makes the folder anew, unless the last run had the same links and left it untouched.
  const std::filesystem::path& prepare(const CommandLine& command);

 private:
  void rebuild();

  std::filesystem::path base_;
  decltype(CommandLine::links) links_;
  /// From the outermost to the one to run in. There are enough for the `..` of every link.
  std::vector<std::filesystem::path> levels_;
  unsigned generation_ = 0;
};

}  // namespace gridproof
