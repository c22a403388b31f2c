#include "gridproof/verify/java.hpp"

#include <algorithm>
#include <set>

#include "gridproof/core/file.hpp"
#include "gridproof/core/text.hpp"

namespace gridproof::java {
namespace {

bool is_in_name(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || !is_ascii(c);
}

/// Removes a word, a comment, a literal or one other character from the front of `source`.
std::string_view take_piece(std::string_view& source) {
  const auto through = [&](std::string_view close, std::size_t from) {
    return std::min(source.find(close, from), source.size()) + close.size();
  };
  std::size_t length = 1;
  if (source.starts_with("//")) {
    length = through("\n", 2);
  } else if (source.starts_with("/*")) {
    length = through("*/", 2);
  } else if (source.front() == '"' || source.front() == '\'') {
    while (length < source.size() && source[length] != source.front()) {
      length += source[length] == '\\' ? 2U : 1U;
    }
    ++length;
  } else if (is_in_name(source.front())) {
    length =
        static_cast<std::size_t>(std::ranges::find_if_not(source, is_in_name) - source.begin());
  }
  const std::string_view piece = source.substr(0, length);
  source.remove_prefix(piece.size());
  return piece;
}

}  // namespace

std::optional<std::string> public_type(std::string_view source) {
  int depth = 0;
  bool is_public = false;
  bool name_is_next = false;
  while (!source.empty()) {
    const std::string_view piece = take_piece(source);
    depth += static_cast<int>(piece == "{") - static_cast<int>(piece == "}");
    if (depth != 0 || !is_in_name(piece.front())) continue;
    if (name_is_next) return std::string(piece);
    is_public = is_public || piece == "public";
    name_is_next = is_public && (piece == "class" || piece == "interface" || piece == "enum" ||
                                 piece == "record");
  }
  return std::nullopt;
}

std::optional<std::string> main_class(const std::filesystem::path& folder,
                                      std::string_view preferred) {
  using namespace std::string_view_literals;
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".class") continue;
    // The constant pool holds a method's name, after a tag and its length, and its signature.
    const std::string bytes = File::open(entry.path()).read_all(entry.file_size());
    if (bytes.find("\1\0\4main"sv) == std::string::npos ||
        bytes.find("([Ljava/lang/String;)V") == std::string::npos) {
      continue;
    }
    std::string name = entry.path().lexically_relative(folder).replace_extension();
    std::ranges::replace(name, '/', '.');
    if (entry.path().stem() == preferred) return name;
    names.insert(std::move(name));
  }
  if (names.empty()) return std::nullopt;
  return *std::ranges::min_element(
      names, {}, [](const std::string& name) { return std::ranges::count(name, '$'); });
}

}  // namespace gridproof::java
