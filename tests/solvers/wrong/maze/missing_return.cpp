// runtime-error|time-limit|wrong-answer: a function ends without a return, which -O2 makes fatal.
#include <cstdio>

static int announce() { std::fputs("solving\n", stderr); }

int main() {
  announce();
  return 0;
}
