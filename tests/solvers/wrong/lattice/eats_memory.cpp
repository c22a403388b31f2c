// memory-limit: it allocates without end.
#include <vector>

int main() {
  for (std::vector<std::vector<char>> kept;;) kept.emplace_back(1 << 24, 'x');
}
