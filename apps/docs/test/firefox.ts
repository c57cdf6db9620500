// Drives a stock Firefox through Marionette, its own WebDriver protocol. Playwright cannot: it
// needs commands that Firefox ESR lacks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";

/** Any free port, and no host that needs a name. */
const PREFERENCES = `user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n`;

/** Each message is its length in bytes, a colon and JSON. */
async function* readMessages(socket) {
  let buffer = Buffer.alloc(0);
  for await (const chunk of socket) {
    buffer = Buffer.concat([buffer, chunk]);
    for (let colon; (colon = buffer.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(buffer.subarray(0, colon));
      if (buffer.length < end) break;
      yield JSON.parse(buffer.subarray(colon + 1, end).toString());
      buffer = buffer.subarray(end);
    }
  }
}

export async function launchFirefox(executablePath) {
  const profile = mkdtempSync(join(tmpdir(), "grid-firefox-"));
  writeFileSync(join(profile, "user.js"), PREFERENCES);
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const child = spawn(executablePath, flags, { stdio: "ignore" });
  const exited = once(child, "exit");
  async function close() {
    child.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const readPort = () => Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8"));
    const socket = connect(await vi.waitFor(readPort, 120_000), "127.0.0.1");
    const messages = readMessages(socket);
    await messages.next();
    const send = async (command, parameters = {}) => {
      const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(json)}:${json}`);
      const [, , error, result] = (await messages.next()).value;
      if (error) throw new Error(`${command}: ${error.message}`);
      return result?.value;
    };
    await send("NewSession", { timeouts: { implicit: 30_000 } });
    return { send, close };
  } catch (error) {
    await close();
    throw error;
  }
}
