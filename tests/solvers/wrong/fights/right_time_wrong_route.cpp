// wrong-answer: the target's parent is overwritten.
#include "../../flawed/fights.hpp"

int main() { return solve<Fault::right_time_wrong_route>(); }
