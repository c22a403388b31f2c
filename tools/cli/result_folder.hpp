#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace gridproof::cli {

/// A folder that a command fills with several files. A hidden list there records what it wrote, so
/// that a later run replaces that result, and nothing that the user made or changed.
class ResultFolder {
 public:
  using NameTest = std::function<bool(const std::filesystem::path& name)>;

  /// Creates the folder. Unless `force`, refuses one with a file that `is_in_the_way` and is not
  /// from an earlier run of `command`.
  ResultFolder(std::filesystem::path folder, std::string_view command,
               const NameTest& is_in_the_way, bool force);

  void write(const std::string& name, std::string_view text);
  /// Removes what is left of the earlier result.
  void commit();

 private:
  std::filesystem::path folder_;
  std::filesystem::path list_;
  /// Lines of the list: for the earlier files that are still as they were written, and for the new.
  std::string earlier_lines_;
  std::string lines_;
  std::set<std::string> earlier_names_;
};

}  // namespace gridproof::cli
