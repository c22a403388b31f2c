// wrong-answer: a matched piece is taken off.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::removes_pieces>(); }
