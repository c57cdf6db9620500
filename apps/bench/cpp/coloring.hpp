// The two per-cell loops for four colors.
#include <string>

inline std::string smallest(const std::string& grid, int rows, int cols) {
  std::string result(grid.size(), ' ');
  const char* before = grid.data();
  char* after = result.data();
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      const int at = row * cols + col;
      for (char letter = 'A'; letter <= 'D'; letter++) {
        if (letter == before[at]) continue;
        if (col > 0 && letter == after[at - 1]) continue;
        if (row > 0 && letter == after[at - cols]) continue;
        after[at] = letter;
        break;
      }
    }
  }
  return result;
}

inline std::string checkerboard(const std::string& grid, int rows, int cols) {
  std::string result(grid.size(), ' ');
  const char* before = grid.data();
  char* after = result.data();
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      const int at = row * cols + col;
      const char wanted = (row + col) % 2 ? 'C' : 'A';
      after[at] = wanted + (before[at] == wanted);
    }
  }
  return result;
}
