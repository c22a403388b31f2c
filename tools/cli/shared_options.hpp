#pragma once

#include <cstdint>
#include <string>

#include "cli/arguments.hpp"
#include "gridproof/core/shard.hpp"
#include "gridproof/core/text_reader.hpp"
#include "gridproof/language/description.hpp"
#include "gridproof/search/options.hpp"

/// Options that several commands take, each with the function that reads it.
namespace gridproof::cli {

/// A reader of a file, or of standard input for `-`, whose notes go to standard error.
class InputFile : public TextReader {
 public:
  InputFile(const std::string& path, const MemoryBudget& budget);
};

/// For a file that is to be read by the layout of `description`, as `gen` writes it.
TextReader open_written(const std::string& path, const language::Description& description);

inline constexpr Option output_option{"o", "PATH",
                                      "write to this file, which is replaced only on success"};

inline constexpr Option force_option{
    "force", "", "write to the folder even if files of your own are in the way"};

inline constexpr Option memory_option{
    "max-memory", "MB", "refuse a job that needs more; K, M or G may follow (3/4 of the memory)"};
MemoryBudget chosen_memory(const Arguments& arguments);

inline constexpr Option algorithm_option{"algorithm", "NAME",
                                         "auto, bfs, bidirectional, dijkstra or astar (auto)"};
Algorithm chosen_algorithm(const Arguments& arguments);

inline constexpr Option jobs_option{"jobs", "N", "how many cores to use (all)"};
unsigned chosen_jobs(const Arguments& arguments);

inline constexpr Option shard_option{"shard", "I/N", "do only part I of N, counted from 1"};
Shard chosen_shard(const Arguments& arguments);

}  // namespace gridproof::cli
