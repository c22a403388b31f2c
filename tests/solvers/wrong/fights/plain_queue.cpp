// wrong-answer: a plain BFS, although moves differ in cost.
#include "../../flawed/fights.hpp"

int main() { return solve<Fault::plain_queue>(); }
