#include "gridproof/language/constants.hpp"

#include <cstdlib>

namespace gridproof::language {

Value offsets_within(Number reach, bool (*keeps)(int rows, int cols)) {
  constexpr Number farthest = 1000;
  if (reach > farthest) throw ValueError("a square of offsets may reach at most 1000 cells");
  const auto last = static_cast<int>(std::max<Number>(reach, 0));
  std::vector<Value> offsets;
  for (int row = -last; row <= last; ++row) {
    for (int col = -last; col <= last; ++col) {
      if ((row != 0 || col != 0) && keeps(std::abs(row), std::abs(col))) {
        offsets.emplace_back(Point{0, row, col});
      }
    }
  }
  return Value::list(std::move(offsets));
}

std::map<std::string_view, Value> make_constants() {
  using namespace std::string_literals;
  const Value four = offsets_within(1, [](int rows, int cols) { return rows != cols; });
  std::vector<Value> six = four.items().values();
  six.insert(six.end(), {Point{1, 0, 0}, Point{-1, 0, 0}});
  return {{"True", true},
          {"False", false},
          {"inf", infinity},
          {"digits", "0123456789"s},
          {"lowercase", "abcdefghijklmnopqrstuvwxyz"s},
          {"uppercase", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"s},
          {"up", Point{0, -1, 0}},
          {"down", Point{0, 1, 0}},
          {"left", Point{0, 0, -1}},
          {"right", Point{0, 0, 1}},
          {"stay", Point{}},
          {"four", four},
          {"six", Value::list(std::move(six))},
          {"eight", offsets_within(1, [](int /*rows*/, int /*cols*/) { return true; })},
          {"diagonal", offsets_within(1, [](int rows, int cols) { return rows == cols; })},
          {"knight", offsets_within(2, [](int rows, int cols) { return rows * cols == 2; })}};
}

}  // namespace gridproof::language
