// The maze's interactor. One test takes several passes, each with a fresh solution process:
//
//   "1"      run 1, on the test's maze
//   "decoy"  run 1 again on another maze, so that a maze kept in a file is of no use
//   "walk"   run 2, once for each start
//
// A solution may be able to read a pass's INPUT. So the first is just what run 1 is sent, and each
// later one holds only its word.
#include <csignal>

#include "../../../validators/output.hpp"

#include "maze.hpp"

#include "dialogue.hpp"

#include "secret.hpp"

#include "starts.hpp"

const int DURABILITY = 2;
Dialogue solution;

Maze judgeStones(const Maze& maze) {
  solution.say("1\n" + maze.format());
  const vector<string> rows = splitLines(solution.hearAll(), maze.size + 1);
  checkShape(rows, maze.size, maze.size);
  Maze marked = {maze.size, ""};
  for (const string& row : rows) marked.cells += row;
  for (int cell = 0; cell < maze.area(); cell++) {
    const char was = maze.cells[cell], now = marked.cells[cell];
    if (now != was && !(was == EMPTY && now == STONE))
      reject("changed-cell", maze.describe(cell) + " was " + quote({was}) + " and is now " +
                                 quote({now}) + "; the only change allowed is from . to S");
  }
  return marked;
}

// An open maze of the same size, with its goal elsewhere.
Maze createDecoy(const Maze& maze) {
  Maze decoy = {maze.size, string(maze.area(), EMPTY)};
  decoy.cells[(maze.goal() + maze.area() / 2 + maze.size / 2) % maze.area()] = GOAL;
  return decoy;
}

[[noreturn]] void collapse(const string& rule, const string& message) {
  solution.say("-1 -1 -1\n");
  reject(rule, message);
}

void judgeWalk(const Maze& maze, int cell) {
  vector<int> attempts(maze.area());
  solution.say("2\n");
  for (int number = 1; maze.cells[cell] != GOAL; number++) {
    int row = cell / maze.size, col = cell % maze.size;
    const string stone = maze.cells[cell] == STONE ? "1" : "0";
    solution.say(to_string(row + 1) + " " + to_string(col + 1) + " " + stone + "\n");

    const string line = solution.hearLine(), move = "move " + to_string(number);
    if (line.empty())
      reject("unfinished-walk",
             "the solution ended before " + move + ", with the walker at " + maze.describe(cell));
    if (line != "U" && line != "D" && line != "L" && line != "R")
      reject("format", move + " is " + quote(line) + ", expected U, D, L or R alone on a line");

    attempts[cell]++;
    row += (line == "D") - (line == "U");
    col += (line == "R") - (line == "L");
    const bool isBlocked = maze.at(row, col) == WALL;
    if (!isBlocked) cell = row * maze.size + col;
    if (attempts[cell] < DURABILITY) continue;
    if (isBlocked)
      collapse("blocked-second-attempt", move + " (" + line + ") was blocked, and it was the " +
                                             "second attempt from " + maze.describe(cell));
    collapse("spent-cell", move + " (" + line + ") stepped onto " + maze.describe(cell) +
                               ", which had no durability left after two attempts from it");
  }
  solution.say("0 0 0\n");
  const string extra = solution.hearLine();
  if (!extra.empty())
    reject("format", "the solution wrote " + quote(extra) + " after the closing line");
}

int main(int argc, char** argv) {
  signal(SIGPIPE, SIG_IGN);
  openFiles(argc, argv);
  string pass;
  input >> pass;
  Secret secret = pass == "1" ? Secret() : readSecret();
  Maze& marked = secret.marked;
  vector<int>& starts = secret.starts;
  // While this file exists there is another pass, and it may be this pass's own input.
  const string nextPath = feedbackFolder + "nextpass.in";
  remove(nextPath.c_str());

  if (pass == "1") {
    stage = "in run 1, ";
    marked = judgeStones(readMaze(input));
    starts = chooseStarts(marked);
  } else if (pass == "decoy") {
    stage = "in run 1 on a second maze, which has no walls, ";
    judgeStones(createDecoy(marked));
  } else if (pass == "walk") {
    stage = "in run 2 from " + marked.describe(starts[0]) + ", ";
    judgeWalk(marked, starts[0]);
    starts.erase(starts.begin());
  } else {
    giveUp("cannot read the input");
  }

  if (starts.empty()) return ACCEPTED;
  writeSecret(secret);
  ofstream next(nextPath);
  next << (pass == "1" ? "decoy" : "walk") << '\n';
  if (!next.flush()) giveUp("cannot write " + nextPath);
  return ACCEPTED;
}
