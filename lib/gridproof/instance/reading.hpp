#pragma once

#include "gridproof/instance/draft.hpp"
#include "gridproof/instance/markers.hpp"
#include "gridproof/instance/read_input.hpp"

namespace gridproof::language {

/// One pass over a file.
struct Reading {
  const Description& description;
  TextReader& reader;
  const VisitInstance& visit;
  Markers markers{description};
  /// Of the case in hand.
  Position start = {};
  /// How many have been read in full.
  Number cases = 0;

  /// Completes the case in hand and shows it to `visit`.
  void emit(Draft& draft) {
    Instance& instance = draft.finish(start);
    instance.number = ++cases;
    visit(instance);
  }
};

/// The two ways to write an input.
void read_by_layout(Reading& reading);
void read_calls(Reading& reading);

}  // namespace gridproof::language
