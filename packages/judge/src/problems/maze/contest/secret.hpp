#include <fcntl.h>
#include <unistd.h>

// What later passes need and a walker must not see. DOMjudge lets a solution read its pass's INPUT
// and the feedback folder, but runs it as another user. So this is kept in a file of that folder,
// which lasts between passes, and only the file's owner may read it.
struct Secret {
  Maze marked;
  vector<int> starts;  // Those that remain.
};

string secretPath() { return feedbackFolder + "secret.txt"; }

Secret readSecret() {
  ifstream file(secretPath());
  if (!file) giveUp("cannot read " + secretPath() + ", which must last between passes");
  Secret secret = {readMaze(file), {}};
  for (int start; file >> start;) secret.starts.push_back(start);
  if (secret.starts.empty()) giveUp(secretPath() + " has no start left");
  return secret;
}

void writeSecret(const Secret& secret) {
  // The file is private from its creation on, since a solution may still be running.
  if (close(creat(secretPath().c_str(), 0600)) != 0) giveUp("cannot create " + secretPath());
  ofstream file(secretPath());
  file << secret.marked.format();
  for (int start : secret.starts) file << start << '\n';
  if (!file.flush()) giveUp("cannot write " + secretPath());
}
