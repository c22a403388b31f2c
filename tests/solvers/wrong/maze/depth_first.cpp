// wrong-answer: a stack in place of a queue.
#include "../../flawed/maze.hpp"

int main() { return solve<Fault::depth_first>(); }
