// wrong-answer: free and paid moves share a plain queue.
#include "../../flawed/segments.hpp"

int main() { return solve<Fault::plain_queue>(); }
