// wrong-answer: it reads the columns first.
#include "../../flawed/maze.hpp"

int main() { return solve<Fault::swapped_size>(); }
