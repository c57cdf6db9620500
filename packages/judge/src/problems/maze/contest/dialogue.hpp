#include <poll.h>
#include <unistd.h>

#include <cerrno>

// The pipes to the solution. A write never blocks, since the solution may write without reading.
// Neither pipe is closed before we exit: an early close can crash DOMjudge's runpipe.
class Dialogue {
 public:
  void say(const string& text) {
    unsent += text;
    send();
  }

  // The next line that is not blank, or "" at the end of the output.
  string hearLine() {
    for (size_t end = lineStart;; end++) {
      if (end == heard.size()) hear();
      if (end < heard.size() && heard[end] != '\n') continue;
      if (lineStart == 0 && heard.rfind(UTF8_MARK, 0) == 0) lineStart = UTF8_MARK.size();
      const string line = dropTrailingBlanks(heard.substr(lineStart, end - lineStart));
      lineStart = min(end + 1, heard.size());
      if (!line.empty() || end == heard.size()) return line;
    }
  }

  const string& hearAll() {
    while (!hasEnded) hear();
    return heard;
  }

 private:
  // POSIX promises room for this much in a pipe that is ready.
  const size_t SAFE_WRITE = 512;
  string unsent, heard;
  size_t lineStart = 0;
  bool hasEnded = false;

  // Sends what fits in the pipe now.
  void send() {
    pollfd out = {STDOUT_FILENO, POLLOUT, 0};
    while (!unsent.empty() && poll(&out, 1, 0) > 0) {
      const ssize_t count = write(STDOUT_FILENO, unsent.data(), min(unsent.size(), SAFE_WRITE));
      if (count < 0 && (errno == EAGAIN || errno == EINTR)) break;
      // After any other error the solution has stopped reading, which is no fault in itself.
      unsent.erase(0, count < 0 ? string::npos : count);
    }
  }

  // Waits for more output or its end, and keeps sending meanwhile.
  void hear() {
    while (!hasEnded) {
      send();
      pollfd ends[] = {{STDIN_FILENO, POLLIN, 0}, {STDOUT_FILENO, POLLOUT, 0}};
      if (poll(ends, unsent.empty() ? 1 : 2, -1) < 0 || ends[0].revents == 0) continue;
      char chunk[1 << 16];
      const ssize_t count = read(STDIN_FILENO, chunk, sizeof chunk);
      if (count < 0 && (errno == EAGAIN || errno == EINTR)) continue;
      hasEnded = count <= 0;
      if (count > 0) heard.append(chunk, count);
      return limitOutput(heard.size());
    }
  }
};
