#include "gridproof/instance/read_input.hpp"

#include "gridproof/core/text.hpp"
#include "gridproof/instance/reading.hpp"

namespace gridproof::language {

void for_each_instance(const Description& description, TextReader& reader,
                       const VisitInstance& visit) {
  Reading reading{description, reader, visit};
  with_place(reader, reading.start,
             [&] { description.call ? read_calls(reading) : read_by_layout(reading); });
}

}  // namespace gridproof::language
