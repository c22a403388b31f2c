// output-limit: it never stops printing.
#include <stdio.h>

int main(void) {
  for (;;) puts("11111111111111111111111111111111");
}
