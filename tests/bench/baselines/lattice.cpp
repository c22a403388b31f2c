// Baseline for `lattice`: the plain row-by-row loop on Boost's cpp_int.
#include <iostream>
#include <string>
#include <vector>

#include <boost/multiprecision/cpp_int.hpp>

int main() {
  std::ios::sync_with_stdio(false);
  std::size_t rows = 0, cols = 0;
  std::cin >> rows >> cols;
  std::vector<boost::multiprecision::cpp_int> ways(cols);
  ways[0] = 1;
  for (std::string row; rows-- > 0 && std::cin >> row;) {
    for (std::size_t c = 0; c < cols; ++c) {
      if (row[c] == '#') {
        ways[c] = 0;
      } else if (c > 0) {
        ways[c] += ways[c - 1];
      }
    }
  }
  std::cout << ways.back() << '\n';
}
