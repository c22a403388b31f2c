#include "gridproof/language/source.hpp"

#include <algorithm>

#include "gridproof/core/text.hpp"
#include "gridproof/core/text_reader.hpp"

namespace gridproof::language {

Source::Source(std::string name, std::string text) : name_(std::move(name)) {
  if (text.size() > largest) {
    throw DescriptionError(name_ + ":1:1: a description may have at most 1 MB");
  }
  text_.reserve(text.size() + 1);
  TextReader reader(name_, std::move(text));
  while (const auto line = reader.read_line()) text_.append(*line) += '\n';
}

std::string_view Source::line(Offset at) const {
  const std::size_t start = at == 0 ? 0 : text_.rfind('\n', at - 1) + 1;
  return text().substr(start, text_.find('\n', start) - start);
}

std::string Source::where(Offset at) const {
  const std::string_view before = text().substr(0, at);
  return formatted("{}:{}:{}", name_, 1 + std::ranges::count(before, '\n'),
                   1 + count_code_points(before.substr(before.rfind('\n') + 1)));
}

void Source::fail(Offset at, std::string_view message) const {
  constexpr std::size_t reach = 100;
  std::string shown(line(at));
  std::ranges::replace(shown, '\t', ' ');
  std::size_t column =
      std::min(at - static_cast<Offset>(line(at).data() - text_.data()), shown.size());
  const std::size_t first = column - std::min(column, reach);
  shown = shown.substr(first, 2 * reach);
  column -= first;
  const auto indent =
      static_cast<std::size_t>(count_code_points(printable(shown.substr(0, column))));
  throw DescriptionError(
      formatted("{}: {}\n{}\n{}^", where(at), message, printable(shown), std::string(indent, ' ')));
}

}  // namespace gridproof::language
