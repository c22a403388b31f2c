// wrong-answer: pairs are numbered on across boards.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::pair_not_reset>(); }
