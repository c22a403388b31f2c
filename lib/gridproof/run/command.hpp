#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace gridproof {

using Words = std::vector<std::string>;

/// A program with its arguments. Without a slash, the first word is looked for on the PATH.
struct CommandLine {
  Words words;
  /// The links that its folder must hold, by their paths from there, such as `../src`.
  std::map<std::filesystem::path, std::filesystem::path> links = {};

  friend bool operator==(const CommandLine&, const CommandLine&) = default;
};

/// Words that a user typed in the current folder. They stay as they are, and links let the program
/// find the files and folders that they name. Its other files stay out of sight.
CommandLine typed_command(Words words);

}  // namespace gridproof
