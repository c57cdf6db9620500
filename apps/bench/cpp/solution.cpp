// Usage: solution PROBLEM [wrong]
// A contest submission for each problem, to time the judge. With "wrong", it has a fault that only
// large cases show, so that the judge runs most of its suite and has much to shrink.
#include <algorithm>
#include <iostream>

#include "coloring.hpp"
#include "stones.hpp"
using namespace std;

bool isWrong;

string readRows(int rows) {
  string cells, row;
  while (rows-- && cin >> row) cells += row;
  return cells;
}

void writeRows(const string& cells, int cols) {
  for (size_t at = 0; at < cells.size(); at += cols) cout << cells.substr(at, cols) << '\n';
}

void maze() {
  int run, size;
  cin >> run;
  if (run == 1) {
    cin >> size;
    return writeRows(placeStones(readRows(size), size, size), size);
  }
  int y, x, stone, lastY = 0, lastX = 0, lastStone = -1, moves = 0;
  bool isForward = false;
  while (cin >> y >> x >> stone && y > 0) {
    if (isWrong && ++moves > 2000) return;
    if (stone != lastStone) isForward = false;
    else if (y == lastY && x == lastX) isForward = !isForward;
    if ((stone ? y : x) == 1) isForward = true;
    cout << "LRUD"[2 * stone + isForward] << endl;
    lastY = y, lastX = x, lastStone = stone;
  }
}

void gamejam() {
  int size, rows[2], cols[2], scores[2] = {};
  cin >> size >> rows[0] >> cols[0] >> rows[1] >> cols[1];
  vector<pair<int, char>> board(size * size);
  for (auto& [count, direction] : board) {
    cin >> count >> direction;
    if (isWrong && count >= 100) count /= 10;
  }
  for (int who = 0; who < 2; who++) {
    vector<bool> seen(size * size);
    int row = rows[who] - 1, col = cols[who] - 1;
    while (!seen[row * size + col]) {
      auto [count, direction] = board[row * size + col];
      while (count-- && !seen[row * size + col]) {
        seen[row * size + col] = true;
        scores[who]++;
        row = (row + size + (direction == 'D') - (direction == 'U')) % size;
        col = (col + size + (direction == 'R') - (direction == 'L')) % size;
      }
    }
  }
  cout << (scores[0] > scores[1] ? "goorm " : "player ") << max(scores[0], scores[1]) << '\n';
}

void coloring() {
  int rows, cols;
  cin >> rows >> cols;
  string answer = smallest(readRows(rows), rows, cols);
  if (isWrong && answer.size() > 65536) answer.back() = 'A';
  writeRows(answer, cols);
}

int main(int argc, char** argv) {
  ios::sync_with_stdio(false);
  isWrong = argc > 2;
  const string problem = argv[1];
  (problem == "maze" ? maze : problem == "gamejam" ? gamejam : coloring)();
}
