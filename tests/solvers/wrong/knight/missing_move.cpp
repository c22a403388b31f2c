// wrong-answer: seven moves.
#include "../../flawed/knight.hpp"

int main() { return solve<Fault::missing_move>(); }
