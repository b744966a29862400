import { eventually, FatalError } from "./wait.ts";

const REPORTED_LINES = 4;

/** The lines that a process has printed or a player has been shown. */
export class Transcript {
  readonly lines: string[] = [];
  private ending: string | undefined;

  constructor(readonly owner: string) {}

  /** Says that no more lines will come, so that nobody waits for them. */
  end(reason: string): void {
    this.ending ??= reason;
  }

  /** Waits for a line that matches, among all since the line numbered `from`. */
  find(pattern: RegExp, from = 0, patienceMs?: number): Promise<RegExpExecArray> {
    return eventually(() => {
      const lines = this.lines.slice(from);
      const match = lines.map((line) => pattern.exec(line)).find(Boolean);
      if (match) {
        return match;
      }
      const instead = lines.slice(-REPORTED_LINES).map((line) => `\n  > ${line}`);
      throw this.ending
        ? new FatalError(`${this.owner} ${this.ending} before ${pattern} came${instead.join("")}`)
        : new Error(`gave up waiting for ${pattern} from ${this.owner}${instead.join("")}`);
    }, patienceMs);
  }

  /** Does something, and waits for a matching line that comes after it began. */
  async after(action: () => unknown, pattern: RegExp): Promise<RegExpExecArray> {
    const from = this.lines.length;
    await action();
    return this.find(pattern, from);
  }
}
