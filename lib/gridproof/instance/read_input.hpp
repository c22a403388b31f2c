#pragma once

#include <functional>

#include "gridproof/core/text.hpp"
#include "gridproof/instance/instance.hpp"
#include "gridproof/language/description.hpp"

namespace gridproof::language {

using VisitInstance = std::function<void(Instance&)>;

/// Runs `work`, and gives a refusal from it the place of its case, which is `start` by then.
template <class Work>
auto with_place(const TextReader& reader, const Position& start, Work work) {
  try {
    return work();
  } catch (const LimitError& error) {
    throw InputError(formatted("{}: {}", reader.where(start), error.what()));
  } catch (const DescriptionError& error) {
    throw DescriptionError(
        formatted("{}\nwhile on the case at {}", error.what(), reader.where(start)));
  }
}

/// Reads a file case by case, whatever its sizes and numbers. What a judge would not write is
/// marked on `reader` as nonstandard. A LimitError from `visit` is given the place of its case.
void for_each_instance(const Description& description, TextReader& reader,
                       const VisitInstance& visit);

}  // namespace gridproof::language
