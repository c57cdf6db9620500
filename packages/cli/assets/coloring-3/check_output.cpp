#define LETTERS "ABC"

#include "../coloring/check_output.cpp"
