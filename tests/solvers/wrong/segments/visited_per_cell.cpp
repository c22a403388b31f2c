// wrong-answer: one visited flag for all the headings of a cell.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::visited_per_cell>(); }
