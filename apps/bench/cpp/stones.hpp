// The breadth-first search that goes outward from each queued cell, up to the first wall or mark.
// A border of walls spares it every bounds check.
#include <algorithm>
#include <string>
#include <vector>

inline std::string placeStones(const std::string& maze, int rows, int cols) {
  const int width = cols + 1;
  std::string board((rows + 2) * width, '#');
  char* marks = board.data();
  for (int row = 0; row < rows; row++) {
    const char* from = maze.data() + row * cols;
    std::replace_copy(from, from + cols, marks + (row + 1) * width, '.', '?');
  }
  std::vector<int> queue(maze.size());
  int tail = 0;
  const auto sweep = [&](int from, int step, char mark) {
    for (int at = from + step; marks[at] == '?'; at += step) marks[queue[tail++] = at] = mark;
    for (int at = from - step; marks[at] == '?'; at -= step) marks[queue[tail++] = at] = mark;
  };
  const int goal = board.find('G');
  sweep(goal, 1, '.');
  sweep(goal, width, 'S');
  for (int head = 0; head < tail; head++) {
    if (marks[queue[head]] == 'S') sweep(queue[head], 1, '.');
    else sweep(queue[head], width, 'S');
  }
  std::string result(maze.size(), ' ');
  for (int row = 0; row < rows; row++) std::copy_n(marks + (row + 1) * width, cols, &result[row * cols]);
  return result;
}
