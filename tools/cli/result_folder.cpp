#include "cli/result_folder.hpp"

#include <fstream>

#include <boost/crc.hpp>

#include "cli/output.hpp"
#include "gridproof/core/errors.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::cli {
namespace {

namespace fs = std::filesystem;

std::string list_line(const std::string& name, std::string_view text) {
  boost::crc_32_type checksum;
  checksum.process_bytes(text.data(), text.size());
  return formatted("{:08x} {} {}", checksum.checksum(), text.size(), name);
}

std::string list_line(const fs::directory_entry& entry) {
  const File file = File::open(entry.path());
  return list_line(entry.path().filename(), file.read_all(file.size()));
}

}  // namespace

ResultFolder::ResultFolder(fs::path folder, std::string_view command, const NameTest& is_in_the_way,
                           bool force)
    : folder_(std::move(folder)), list_(folder_ / formatted(".gridproof-{}", command)) {
  std::error_code error;
  fs::create_directories(folder_, error);
  const fs::directory_iterator entries =
      error ? fs::directory_iterator() : fs::directory_iterator(folder_, error);
  if (error) {
    throw Refusal(
        formatted("cannot write to {}: {}", printable(folder_.string()), error.message()));
  }
  require_writable(list_);

  std::set<std::string> listed;
  std::ifstream list(list_);
  for (std::string line; std::getline(list, line);) listed.insert(line);
  for (const fs::directory_entry& entry : entries) {
    if (!is_in_the_way(entry.path().filename())) continue;
    const bool may_be_ours =
        !listed.empty() && entry.is_regular_file(error) && !entry.is_symlink(error);
    if (const std::string line = may_be_ours ? list_line(entry) : "";
        may_be_ours && listed.contains(line)) {
      earlier_names_.insert(entry.path().filename());
      earlier_lines_ += line + '\n';
    } else if (!force) {
      throw Refusal(
          formatted("{} is in the way, and is not as an earlier '{}' left it; choose another "
                    "folder, or give --force",
                    printable(entry.path().string()), command));
    }
  }
}

void ResultFolder::write(const std::string& name, std::string_view text) {
  // The list comes first, so that it covers the folder wherever the command is stopped.
  lines_ += list_line(name, text) + '\n';
  write_file(list_, earlier_lines_ + lines_);
  write_file(folder_ / name, text);
  earlier_names_.erase(name);
}

void ResultFolder::commit() {
  std::error_code ignored;
  for (const std::string& name : earlier_names_) fs::remove(folder_ / name, ignored);
  write_file(list_, lines_);
}

}  // namespace gridproof::cli
