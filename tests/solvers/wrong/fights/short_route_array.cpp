// wrong-answer: the route has room for 40,000 seconds.
#include "../../flawed/fights.hpp"

int main() { return solve<Fault::short_route_array>(); }
