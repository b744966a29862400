import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { lagOutput } from "./lag.ts";
import { runOnExit } from "./on-exit.ts";
import { Transcript } from "./transcript.ts";
import { until } from "./wait.ts";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

export interface SpawnOptions {
  /** The repository's root, unless given. */
  cwd?: string;
  env?: Record<string, string>;
  /** What to cut from each line that is printed. */
  noise?: RegExp;
}

/** A command, run in a process group of its own, as a terminal would run it. */
export class Program {
  readonly log: Transcript;
  readonly pid: number;
  private readonly child: ChildProcessWithoutNullStreams;
  private ended = false;

  constructor(
    name: string,
    command: string,
    args: string[],
    { cwd = REPOSITORY, env: added, noise }: SpawnOptions = {},
  ) {
    this.log = new Transcript(name);
    // The options of a make that runs the tests must not reach a make that they run.
    const env = { ...process.env, ...added, MAKEFLAGS: undefined, MAKELEVEL: undefined };
    this.child = spawn(command, args, { cwd, env, detached: true });
    this.child.on("error", (error) => this.log.lines.push(error.message));
    if (this.child.pid === undefined) {
      throw new Error(`${command} can't be run; "make test-e2e" builds what the tests need`);
    }
    this.pid = this.child.pid;
    const revoke = runOnExit("kill", "-s", "KILL", "--", `-${this.pid}`);
    this.child.stdin.on("error", (error) => this.log.lines.push(error.message));
    for (const input of [this.child.stdout, this.child.stderr]) {
      createInterface({ input }).on("line", (line) => this.log.lines.push(noise ? line.replace(noise, "") : line));
      lagOutput(input);
    }
    this.child.on("close", (status, signal) => {
      this.ended = true;
      this.log.end(`ended with ${signal ?? `status ${status}`}`);
      revoke();
    });
  }

  /** Whether any process of the group is left, be it one that the program started. */
  get hasProcesses(): boolean {
    return this.signal(0);
  }

  /** Types a line, and waits for its answer. */
  ask(line: string, answer: RegExp): Promise<RegExpExecArray> {
    return this.log.after(() => this.child.stdin.write(`${line}\n`), answer);
  }

  /** Waits for the program to end by itself, and returns its status. */
  async status(patienceMs?: number): Promise<number | null> {
    await until(`${this.log.owner} to end`, () => this.ended, patienceMs);
    return this.child.exitCode;
  }

  /** Signals the whole group, and waits for the program to end. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (!this.ended) {
      this.signal(signal);
      await until(`${this.log.owner} to end on ${signal}`, () => this.ended);
    }
  }

  private signal(signal: NodeJS.Signals | 0): boolean {
    try {
      return process.kill(-this.pid, signal);
    } catch {
      return false;
    }
  }
}
