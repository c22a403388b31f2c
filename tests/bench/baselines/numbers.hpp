// Reads numbers several times as fast as scanf does.
#pragma once

#include <cstdio>

inline int read_int() {
  int c = getchar_unlocked();
  while (c != EOF && c < '-') c = getchar_unlocked();
  const bool is_negative = c == '-';
  if (is_negative) c = getchar_unlocked();
  int value = 0;
  for (; c >= '0'; c = getchar_unlocked()) value = value * 10 + (c - '0');
  return is_negative ? -value : value;
}
