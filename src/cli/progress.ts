import { inert } from "../report/terminal/style.ts";
import { say } from "./output.ts";

const QUIET_MILLISECONDS = 400;
const CLEAR_LINE = "\r\u001B[2K";

/** One line on a terminal, once a run has taken long enough to need it. */
export class Progress {
  private readonly start = Date.now();
  private isShown = false;

  update(done: number, total: number, path: string): void {
    if (done === total || Date.now() - this.start < QUIET_MILLISECONDS) return;
    if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
    this.isShown = true;
    const line = `Checked ${done} of ${total} files: ${inert(path)}`;
    void say(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.isShown) void say(CLEAR_LINE);
  }
}
