#pragma once

#include <boost/graph/properties.hpp>

#include "gridproof/core/rules.hpp"

namespace gridproof {

/// A BGL colour map for a search whose visitor tells old states from new.
struct AllWhite {
  using key_type = State;
  using value_type = boost::default_color_type;
  using reference = value_type;
  using category = boost::read_write_property_map_tag;

  friend value_type get(AllWhite /*colors*/, State /*state*/) { return boost::white_color; }
  friend void put(AllWhite /*colors*/, State /*state*/, value_type /*color*/) {}
};

}  // namespace gridproof
