#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <filesystem>

#include "gridproof/core/file.hpp"

namespace gridproof {

/// A scratch folder, and a janitor process that cleans up when this one lets go of it or dies, even
/// by SIGKILL: it kills the process groups on record and removes the folder.
/// Create it before any thread.
class Workspace {
 public:
  static constexpr unsigned slot_count = 256;

  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// Holds the process group that runs in a slot, or 0.
  [[nodiscard]] std::atomic<pid_t>& group(unsigned slot) const { return groups_->at(slot); }

 private:
  using Groups = std::array<std::atomic<pid_t>, slot_count>;
  [[noreturn]] void be_janitor(int lifeline) const;

  std::filesystem::path path_;
  Groups* groups_;  // Shared with the janitor.
  File lifeline_;
  pid_t janitor_;
};

}  // namespace gridproof
