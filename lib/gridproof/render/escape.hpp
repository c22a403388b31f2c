#pragma once

#include <string>
#include <string_view>

namespace gridproof {

/// Any bytes as the text of an XML element or attribute.
std::string xml_text(std::string_view text);
/// The same in ASCII, which is right under any declared encoding.
std::string ascii_xml_text(std::string_view text);

/// Any bytes as a DOT string, with its quotes. BGL's own escaping leaves out `\` and `&`.
std::string dot_string(std::string_view text);

}  // namespace gridproof
