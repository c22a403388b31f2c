// wrong-answer: the board has one more row and column.
#include "../../flawed/knight.hpp"

int main() { return solve<Fault::board_too_large>(); }
