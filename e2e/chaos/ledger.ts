import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";

/** What can be seen of a game, such as its position or how much wool a player has. No count is 0. */
export type State = Record<string, string | number>;

/** Less, or more, than clients were told. */
export class Discrepancy extends Error {
  constructor(
    readonly kind: "lost" | "duplicated",
    readonly count: number,
    message: string,
  ) {
    super(`${count} ${kind}: ${message}`);
  }
}

/** An input that has been sent, and what it would make of the state. */
export interface Attempt {
  what: string;
  after: State;
  /** Whether the game may put it off, so that it can still happen once its command is over. */
  deferrable?: boolean | undefined;
  /** What clients have been told of it so far. */
  verdict(): "confirmed" | "denied" | undefined;
  /** Is called once it is known to have happened. */
  onEntry(): void;
}

/** What the clients of one game were told. It has at most one attempt open, so that any state has one explanation. */
export class Account {
  private readonly entries: { what: string; after: State }[] = [];
  private open: Attempt | undefined;

  constructor(public state: State) {
    this.entries.push({ what: "the start", after: state });
  }

  attempt(attempt: Attempt): void {
    this.open = attempt;
  }

  /** Enters the open attempt as having happened. */
  enter(): void {
    const { open } = this;
    if (open) {
      if (!isDeepStrictEqual(open.after, this.state)) {
        this.entries.push({ what: open.what, after: open.after });
      }
      [this.state, this.open] = [open.after, undefined];
      open.onEntry();
    }
  }

  /**
   * Compares with what is there once no input is under way, and so closes the open attempt: one that nobody was
   * told of may or may not have happened. Throws a {@link Discrepancy} for any other difference.
   */
  settle(seen: State): void {
    const verdict = this.open?.verdict();
    if (verdict === "confirmed") {
      this.enter();
    }
    if (isDeepStrictEqual(seen, this.state)) {
      this.open = this.open?.deferrable ? this.open : undefined;
    } else if (!this.open || !isDeepStrictEqual(seen, this.open.after)) {
      throw this.explain(seen);
    } else if (verdict === "denied") {
      throw new Discrepancy("duplicated", 1, `${this.open.what} is there, though its player was told that it failed`);
    } else {
      this.enter();
    }
  }

  private explain(seen: State): Discrepancy {
    const keys = [...new Set([...Object.keys(this.state), ...Object.keys(seen)])].filter(
      (key) => seen[key] !== this.state[key],
    );
    const differences = keys.map((key) => `${key} is ${seen[key] ?? 0}, not ${this.state[key] ?? 0}`).join("; ");
    const last = this.entries.findLastIndex(({ after }) => isDeepStrictEqual(after, seen));
    if (last >= 0) {
      const undone = this.entries.slice(last + 1).map(({ what }) => what);
      return new Discrepancy("lost", undone.length, `${undone.join(", ")} (${differences})`);
    }
    const surplus = keys.reduce(
      (sum, key) => sum + Math.max(0, Number(seen[key]) - Number(this.state[key] ?? 0) || 0),
      0,
    );
    return new Discrepancy(surplus > 0 ? "duplicated" : "lost", surplus || 1, differences);
  }
}

/** The command that rewards a winner. Its words stand in the server's log once for each time that it has run. */
export const rewardCommand = (label: string) => `say reward ${label}`;

export function rewardsInDoubt(log: string[]): string[] {
  return log.flatMap((line) => /stopped around \/say reward (.*), which may or may not have run/.exec(line)?.[1] ?? []);
}

/** Ends each line that a server printed while it was being copied, since the copy may not know of it. */
export const WHILE_COPIED = " (while the folder was being copied)";

/** Throws unless a reward has been paid as often as it was earned, but for those that a crash or a copy left in doubt. */
export function checkReward(log: string[], label: string, earned: number): void {
  const times = (ending: string) => log.filter((line) => line.endsWith(`[Server] reward ${label}${ending}`)).length;
  const paid = times("");
  const doubted = rewardsInDoubt(log).filter((each) => each === label).length + times(WHILE_COPIED);
  checkCount(`the reward "${label}"`, paid < earned ? Math.min(paid + doubted, earned) : paid, earned);
}

/** Throws if something has lasted through more faults than it may. */
export function checkProgress(what: string, faults: number, limit: number): void {
  assert.ok(faults <= limit, `play has been stuck at ${what} through ${faults} faults`);
}

export function checkCount(what: string, seen: number, told: number): void {
  if (seen !== told) {
    throw new Discrepancy(seen < told ? "lost" : "duplicated", Math.abs(seen - told), `${what}: ${seen}, not ${told}`);
  }
}
