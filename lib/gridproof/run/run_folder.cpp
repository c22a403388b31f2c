#include "gridproof/run/run_folder.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "gridproof/core/file.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof {
namespace {

namespace fs = std::filesystem;

// Any change to a folder's entries sets its time, so one look tells whether a run has left files.
void mark_untouched(const fs::path& folder) {
  const std::array<timespec, 2> epoch{};
  utimensat(AT_FDCWD, folder.c_str(), epoch.data(), 0);
}

bool is_untouched(const fs::path& folder) {
  struct stat status {};
  return lstat(folder.c_str(), &status) == 0 && status.st_mtime == 0 &&
         (status.st_mode & S_IRWXU) == S_IRWXU;
}

}  // namespace

const fs::path& RunFolder::prepare(const CommandLine& command) {
  if (levels_.empty() || links_ != command.links || !std::ranges::all_of(levels_, is_untouched)) {
    links_ = command.links;
    rebuild();
  }
  return levels_.back();
}

void RunFolder::rebuild() {
  // The new folder has a new name, as a run may have made the old one hard to remove.
  std::error_code ignored;
  if (!levels_.empty()) fs::remove_all(levels_.front(), ignored);
  levels_ = {formatted("{}-{}", base_.string(), generation_++)};
  std::ptrdiff_t depth = 1;
  for (const auto& [link, target] : links_) {
    depth = std::max(depth, std::count(link.begin(), link.end(), ".."));
  }
  while (depth-- > 0) levels_.push_back(levels_.back() / ".run");

  const auto require = [&](int result) {
    if (result != 0) refuse_with_errno("create a file in", printable(base_.parent_path().string()));
  };
  for (const fs::path& level : levels_) require(mkdir(level.c_str(), S_IRWXU));
  for (const auto& [link, target] : links_) {
    require(symlink(target.c_str(), (levels_.back() / link).c_str()));
  }
  std::ranges::for_each(levels_, mark_untouched);
}

}  // namespace gridproof
