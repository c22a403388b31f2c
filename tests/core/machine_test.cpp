#include "gridproof/core/machine.hpp"

#include <unistd.h>

#include <fstream>

#include <boost/test/unit_test.hpp>

using namespace gridproof;
namespace fs = std::filesystem;

namespace {

/// A made-up /proc/self/cgroup and /sys/fs/cgroup.
struct Container {
  Container() = default;
  Container(const Container&) = delete;
  Container& operator=(const Container&) = delete;
  ~Container() { fs::remove_all(root); }

  void write(const fs::path& name, const std::string& text) const {
    fs::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text << '\n';
  }

  fs::path root = fs::temp_directory_path() / ("gridproof-cgroup-" + std::to_string(getpid()));
  ControlGroups groups{root / "membership", root / "mount"};
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(machine, Container)

BOOST_AUTO_TEST_CASE(version_two_takes_the_least_limit_above_the_process) {
  write("membership", "0::/outer/inner");
  write("mount/outer/inner/memory.max", "max");
  write("mount/outer/inner/cpu.max", "max 100000");
  BOOST_TEST((!groups.memory_bytes() && !groups.cores()));
  write("mount/outer/memory.max", "1000");
  write("mount/memory.max", "2000");
  write("mount/outer/cpu.max", "150000 100000");
  BOOST_TEST(groups.memory_bytes().value_or(0) == 1000U);
  BOOST_TEST(groups.cores().value_or(0) == 2U);
}

BOOST_AUTO_TEST_CASE(version_one_is_found_although_a_container_hides_its_path) {
  write("membership", "5:cpuset:/other\n4:memory:/docker/abc\n3:cpu,cpuacct:/docker/abc");
  write("mount/memory/memory.limit_in_bytes", "4096");
  write("mount/cpu/cpu.cfs_quota_us", "-1");
  write("mount/cpu/cpu.cfs_period_us", "100000");
  BOOST_TEST((groups.memory_bytes().value_or(0) == 4096 && !groups.cores()));
  write("mount/cpu/cpu.cfs_quota_us", "50000");
  BOOST_TEST(groups.cores().value_or(0) == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
