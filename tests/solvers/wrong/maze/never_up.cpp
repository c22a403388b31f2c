// wrong-answer: a move is missing.
#include "../../flawed/maze.hpp"

int main() { return solve<Fault::never_up>(); }
