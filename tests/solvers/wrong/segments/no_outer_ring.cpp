// wrong-answer: routes stay on the board.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::no_outer_ring>(); }
