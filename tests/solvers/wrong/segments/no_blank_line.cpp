// presentation-error: no blank line between boards.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::no_blank_line>(); }
