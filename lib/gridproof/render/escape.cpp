#include "gridproof/render/escape.hpp"

#include "gridproof/core/text.hpp"

namespace gridproof {

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

std::string ascii_xml_text(std::string_view text) {
  const std::string escaped = xml_text(text);
  std::string ascii;
  for (std::string_view rest = escaped; !rest.empty();) {
    const char32_t code = take_code_point(rest);
    code < 0x80 ? ascii.push_back(static_cast<char>(code))
                : append(ascii, "&#{};", std::uint32_t{code});
  }
  return ascii;
}

std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable(text)) {
    switch (c) {
      case '&': quoted += "&amp;"; break;
      case '\\': quoted += "\\\\"; break;
      case '"': quoted += "\\\""; break;
      case '\n': quoted += "\\n"; break;
      default: quoted += c;
    }
  }
  return quoted + '"';
}

}  // namespace gridproof
