// wrong-answer: equal squares take two moves.
#include "../../flawed/knight.hpp"

int main() { return solve<Fault::no_zero_case>(); }
