// wrong-answer: queries are read row first.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::swapped_axes>(); }
