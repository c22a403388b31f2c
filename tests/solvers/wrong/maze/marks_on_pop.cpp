// time-limit|memory-limit: cells are marked only when they leave the queue.
#include "../../flawed/maze.hpp"

int main() { return solve<Fault::marks_on_pop>(); }
