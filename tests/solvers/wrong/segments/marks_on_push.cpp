// wrong-answer: a state is final once it is queued.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::marks_on_push>(); }
