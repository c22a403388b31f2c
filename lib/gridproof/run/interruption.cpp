#include "gridproof/run/interruption.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace gridproof {
namespace {

std::atomic<int> caught = 0;

}  // namespace

void catch_interruptions() {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int number) { caught = number; });
  }
  // Under nohup the run is meant to go on.
  if (std::signal(SIGHUP, [](int number) { caught = number; }) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);
  }
}

int interruption() { return caught; }

}  // namespace gridproof
