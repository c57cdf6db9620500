// Usage: baselines METHOD ROWS COLS RUNS < CELLS
// Prints the answer's cells, and on standard error the fastest run in milliseconds.
// Like ours, each timed run allocates its own answer and does no input or output.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "coloring.hpp"
#include "stones.hpp"

int main(int, char** argv) {
  const std::string method = argv[1];
  const int rows = std::stoi(argv[2]), cols = std::stoi(argv[3]), runs = std::stoi(argv[4]);
  const auto solve = method == "smallest" ? smallest : method == "checkerboard" ? checkerboard : placeStones;
  std::string cells(rows * cols, ' '), answer;
  if (std::fread(cells.data(), 1, cells.size(), stdin) != cells.size()) return 1;
  double fastest = 1e18;
  for (int run = 0; run < runs; run++) {
    const auto start = std::chrono::steady_clock::now();
    answer = solve(cells, rows, cols);
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    fastest = std::min(fastest, time.count());
  }
  std::fwrite(answer.data(), 1, answer.size(), stdout);
  std::fprintf(stderr, "%f\n", fastest);
}
