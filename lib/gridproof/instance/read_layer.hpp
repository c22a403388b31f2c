#pragma once

#include "gridproof/instance/draft.hpp"

namespace gridproof::language {

/// Reads the rows of the board or layer that `item` names. Sizes that the draft lacks are taken
/// from them.
void read_layer(const Description& description, const Item& item, TextReader& reader, Draft& draft);

}  // namespace gridproof::language
