// wrong-answer: a monster on the target is not fought.
#include "../../flawed/fights.hpp"

int main() { return solve<Fault::skips_last_fight>(); }
