// wrong-answer: rows of width exactly 100 run into each other.
#include "../../flawed/maze.hpp"

int main() { return solve<Fault::wraps_at_100>(); }
