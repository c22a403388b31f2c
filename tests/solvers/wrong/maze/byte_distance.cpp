// wrong-answer: distances are kept in a byte.
#include "../../flawed/maze.hpp"

int main() { return solve<Fault::byte_distance>(); }
