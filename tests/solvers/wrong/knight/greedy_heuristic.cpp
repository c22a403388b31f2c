// wrong-answer: its A* overestimates, but only across the largest boards.
#include "../../flawed/knight.hpp"

int main() { return solve<Fault::greedy_heuristic>(); }
