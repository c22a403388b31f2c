#include "gridproof/run/usage.hpp"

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

std::filesystem::path folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

template <class Visit>
void for_each_thread(pid_t process, Visit visit) {
  std::error_code gone;
  for (std::filesystem::directory_iterator thread(folder_of(process) / "task", gone);
       !gone && thread != end(thread); thread.increment(gone)) {
    visit(thread->path());
  }
}

}  // namespace

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  for_each_thread(process, [&](const std::filesystem::path& thread) {
    std::ifstream list(thread / "children");
    for (pid_t child = 0; list >> child;) children.push_back(child);
  });
  return children;
}

Usage usage_below(pid_t process) {
  Usage usage;
  for (std::vector<pid_t> pending = children_of(process); !pending.empty();) {
    const pid_t next = pending.back();
    pending.pop_back();
    add_stat(folder_of(next), usage);
    for_each_thread(next, [&](const std::filesystem::path& thread) {
      double running = 0;
      double queued = 0;
      std::ifstream(thread / "schedstat") >> running >> queued;
      usage.queued_seconds = std::max(usage.queued_seconds, queued / 1e9);
    });
    std::ranges::copy(children_of(next), std::back_inserter(pending));
  }
  return usage;
}

}  // namespace gridproof
