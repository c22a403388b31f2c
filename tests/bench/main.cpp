// Times whole processes against their baselines, and prints the tables of docs/performance.md.
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <random>

#include "harness.hpp"

namespace {

/// In full, as the shell loop runs in another folder.
std::string program_path(const std::string& path) {
  bench::require(std::filesystem::is_regular_file(path) && access(path.c_str(), X_OK) == 0,
                 path + " is a program");
  return std::filesystem::absolute(path);
}

}  // namespace

int main(int argc, char** argv) try {
  using namespace bench;
  const std::vector<std::pair<std::string, void (*)(Harness&)>> groups{
      {"solve", solving},       {"explicit", explicit_graphs}, {"judges", judges},
      {"described", described}, {"verify", verifying},         {"pictures", pictures},
      {"routes", counting},     {"commands", commands}};
  Settings settings{std::random_device()() % 1'000'000, GRIDPROOF_PROGRAM, "", ""};
  std::string maps;
  Words chosen;
  for (int index = 1; index < argc; ++index) {
    const std::string word = argv[index];
    if (word == "--seed" && index + 1 < argc) {
      settings.seed = std::stoull(argv[++index]);
    } else if (word == "--program" && index + 1 < argc) {
      settings.program = program_path(argv[++index]);
    } else if (word == "--beside" && index + 1 < argc) {
      settings.beside = program_path(argv[++index]);
    } else if (word == "--keep" && index + 1 < argc) {
      settings.keep = argv[++index];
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

  std::cout << "Seed " << settings.seed << std::endl;
  Harness harness(settings);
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
