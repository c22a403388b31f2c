// time-limit: it never ends if the goal is one step away.
#include "../../flawed/maze.hpp"

int main() { return solve<Fault::spins_when_adjacent>(); }
