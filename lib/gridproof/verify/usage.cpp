#include "gridproof/verify/usage.hpp"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace gridproof {
namespace {

void add_stat(const std::filesystem::path& folder, Usage& usage) {
  std::string line;
  std::getline(std::ifstream(folder / "stat"), line);
  // The fields are numbered as in proc(5). The second is a name, which may hold spaces.
  std::istringstream fields(line.substr(line.rfind(')') + 1));
  std::string text;
  for (int field = 3; field <= 24 && fields >> text; ++field) {
    if (field >= 14 && field <= 17) {
      usage.cpu_seconds += std::stod(text) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    if (field == 24) {
      usage.resident_bytes += std::stoull(text) * static_cast<std::uint64_t>(getpagesize());
    }
  }
}

}  // namespace

Usage usage_of(pid_t process) {
  Usage usage;
  for (std::vector<pid_t> pending{process}; !pending.empty();) {
    const std::filesystem::path folder = "/proc/" + std::to_string(pending.back());
    pending.pop_back();
    add_stat(folder, usage);
    std::error_code gone;
    for (std::filesystem::directory_iterator thread(folder / "task", gone);
         !gone && thread != end(thread); thread.increment(gone)) {
      double running = 0;
      double queued = 0;
      std::ifstream(thread->path() / "schedstat") >> running >> queued;
      usage.queued_seconds = std::max(usage.queued_seconds, queued / 1e9);
      std::ifstream children(thread->path() / "children");
      for (pid_t child = 0; children >> child;) pending.push_back(child);
    }
  }
  return usage;
}

}  // namespace gridproof
