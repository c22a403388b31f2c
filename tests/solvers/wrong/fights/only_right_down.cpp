// wrong-answer: it never goes up or left.
#include "../../flawed/fights.hpp"

int main() { return solve<Fault::only_right_down>(); }
