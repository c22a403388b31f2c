#pragma once

#include <functional>
#include <span>
#include <string>

#include "gridproof/instance/instance.hpp"
#include "gridproof/language/description.hpp"

namespace gridproof::language {

/// Which rows and columns change places in a text.
struct SwappedAxes {
  bool in_size = false;
  bool in_points = false;
};

/// The text that the judge would write for these cases. A number that counts cases, queries or the
/// items of a list is written as their true count, whatever its value.
std::string write_input(const Description& description, std::span<const Instance> input,
                        SwappedAxes swapped = {});

/// Gives the case of an index, which must stay valid until the next call.
using CaseAt = std::function<const Instance&(std::size_t index)>;
/// The same without holding all the cases. `case_at` is asked once for each, in order, and may
/// empty `text`.
void append_input(std::string& text, const Description& description, std::size_t count,
                  const CaseAt& case_at);

/// Whether a reader would take a line of the case for the one that an `until` names.
bool looks_like_end(const Description& description, const Instance& instance);

/// A written input with its walls spelled as the description has them.
std::string as_read(const Description& description, std::string_view text);

}  // namespace gridproof::language
