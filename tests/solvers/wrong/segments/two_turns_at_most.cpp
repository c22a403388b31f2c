// wrong-answer: it caps the turns.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::two_turns_at_most>(); }
