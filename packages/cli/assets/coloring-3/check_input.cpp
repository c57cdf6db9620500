#define LETTERS "ABC"

#include "../coloring/check_input.cpp"
