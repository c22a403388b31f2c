// wrong-answer: cells are printed as (column,row).
#include "../../flawed/fights.hpp"

int main() { return solve<Fault::prints_column_first>(); }
