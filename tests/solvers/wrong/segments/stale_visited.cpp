// wrong-answer: visited flags stay from the query before.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::stale_visited>(); }
