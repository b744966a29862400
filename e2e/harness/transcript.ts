import { FatalError, until } from "./wait.ts";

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
    const search = () => {
      const match = this.lines
        .slice(from)
        .map((line) => pattern.exec(line))
        .find(Boolean);
      if (!match && this.ending) {
        throw new FatalError(`${this.owner} ${this.ending} before ${pattern} came`);
      }
      return match;
    };
    return until(`${pattern} from ${this.owner}`, search, patienceMs);
  }

  /** Does something, and waits for a matching line that comes after it began. */
  async after(action: () => unknown, pattern: RegExp): Promise<RegExpExecArray> {
    const from = this.lines.length;
    await action();
    return this.find(pattern, from);
  }
}
