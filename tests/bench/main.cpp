// Times whole processes against their baselines, and prints the tables of docs/performance.md.
#include <algorithm>
#include <iostream>
#include <random>

#include "harness.hpp"

int main(int argc, char** argv) try {
  using namespace bench;
  const std::vector<std::pair<std::string, void (*)(Harness&)>> groups{
      {"solve", solving},    {"explicit", explicit_graphs}, {"judges", judges},
      {"verify", verifying}, {"pictures", pictures},        {"routes", counting},
      {"commands", commands}};
  std::uint64_t seed = std::random_device()() % 1'000'000;
  std::string maps;
  Words chosen;
  for (int index = 1; index < argc; ++index) {
    const std::string word = argv[index];
    if (word == "--seed" && index + 1 < argc) {
      seed = std::stoull(argv[++index]);
    } else if (word == "--maps" && index + 1 < argc) {
      maps = argv[++index];
    } else {
      require(
          word == "scen" ||
              std::ranges::count(groups, word, [](const auto& group) { return group.first; }) > 0,
          word + " names a group");
      chosen.push_back(word);
    }
  }

  std::cout << "Seed " << seed << std::endl;
  Harness harness(seed);
  const auto is_chosen = [&](const std::string& name) {
    return chosen.empty() || std::ranges::count(chosen, name) > 0;
  };
  for (const auto& [name, measure] : groups) {
    if (is_chosen(name)) measure(harness);
  }
  if (is_chosen("scen") && !maps.empty()) scenarios(harness, maps);
  if (is_chosen("scen") && maps.empty()) {
    std::cout << "\nscen needs --maps DIR, a folder of Moving AI maps and scenarios.\n";
  }
} catch (const std::exception& error) {
  std::cerr << "The benchmark stops: " << error.what() << '\n';
  return 1;
}
