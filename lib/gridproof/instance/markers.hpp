#pragma once

#include <span>
#include <vector>

#include "gridproof/core/tally.hpp"
#include "gridproof/language/description.hpp"

namespace gridproof::language {

/// Whether `occurrence` is of one number, and so plainly written that the reader checks it.
bool is_checked_while_reading(const Description& description, const Occurrence& occurrence);

/// The cells that every board must have a certain number of, whatever the command. They are counted
/// while the rows are read, so that a fault is shown at its place.
class Markers {
 public:
  explicit Markers(const Description& description);

  /// Starts on a board, and gives the tallies for its rows to go into.
  std::span<Tally> start(Position board);
  /// Refuses a board with a marker too many or too few.
  void finish(TextReader& reader) const;

 private:
  /// The tallies of one `occurs`.
  struct Group {
    std::size_t first = 0;
    std::size_t size = 0;
    Number least = 0;
    bool may_be_absent = false;
  };

  void refuse_excess(const TextReader& reader) const;
  [[noreturn]] void refuse_lack(const TextReader& reader, const Tally& tally, Number least) const;
  void mark_absent(TextReader& reader, std::span<const Tally> tallies) const;

  const Description& description_;
  std::vector<Tally> tallies_;
  std::vector<Group> groups_;
  Position board_;
};

}  // namespace gridproof::language
