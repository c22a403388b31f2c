// wrong-answer: the queue has room for 9000 cells.
#include "../../flawed/maze.hpp"

int main() { return solve<Fault::short_queue>(); }
