// The breadth-first search over runs, as a contestant would write it.
#include <cstdint>
#include <string>
#include <vector>

inline std::string placeStones(const std::string& maze, int rows, int cols) {
  std::string result = maze;
  std::vector<uint8_t> swept(maze.size());  // bit 0: its row run, bit 1: its column run
  std::vector<int> queue;                   // 2 * cell + axis
  queue.reserve(maze.size() + 1);
  const int goal = maze.find('G');
  queue.push_back(2 * goal);
  queue.push_back(2 * goal + 1);
  for (size_t head = 0; head < queue.size(); head++) {
    const int axis = queue[head] & 1;
    int at = queue[head] >> 1;
    if (swept[at] >> axis & 1) continue;
    const int stride = axis ? cols : 1;
    const int low = axis ? 0 : at - at % cols;
    const int high = axis ? rows * cols : low + cols;
    while (at - stride >= low && maze[at - stride] != '#') at -= stride;
    for (; at < high && maze[at] != '#'; at += stride) {
      if (!swept[at] && at != goal) {
        result[at] = axis ? 'S' : '.';
        queue.push_back(2 * at + 1 - axis);
      }
      swept[at] |= 1 << axis;
    }
  }
  return result;
}
