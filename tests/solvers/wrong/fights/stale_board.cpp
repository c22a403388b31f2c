// wrong-answer: rows of a larger board stay from the case before.
#include "../../flawed/fights.hpp"

int main() { return solve<Fault::stale_board>(); }
