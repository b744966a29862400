import { Discrepancy } from "./ledger.ts";

/** What a run has done and found. */
export class RunRecord {
  /** Every input and fault, for working out what went wrong. */
  readonly timeline: string[] = [];
  readonly violations: string[] = [];
  faults = 0;
  rewardsInDoubt = 0;
  private readonly found = { lost: 0, duplicated: 0 };
  private readonly tallies = new Map<string, Map<string, number>>();
  private readonly resumptions = new Map<string, number[]>();

  /** Unless `timed`, the time to resume is shown and not judged. */
  constructor(
    readonly timed: boolean,
    readonly print: (line: string) => void,
  ) {}

  note(line: string): void {
    this.timeline.push(`${new Date().toISOString().slice(11, 23)} ${line}`);
  }

  tally(heading: string, item: string): void {
    const counts = this.tallies.get(heading) ?? new Map<string, number>();
    this.tallies.set(heading, counts.set(item, (counts.get(item) ?? 0) + 1));
  }

  resumed(setting: string, fault: string, ms: number, limitMs: number): void {
    this.resumptions.set(setting, [...(this.resumptions.get(setting) ?? []), ms]);
    if (this.timed && ms > limitMs) {
      this.violate(
        `fault ${this.faults} (${fault})`,
        new Error(`play resumed after ${seconds(ms)}, of at most ${seconds(limitMs)}`),
      );
    }
  }

  violate(where: string, failure: unknown): void {
    if (failure instanceof Discrepancy) {
      this.found[failure.kind] += failure.count;
    }
    const line = `VIOLATION at ${where}: ${failure instanceof Error ? failure.message : failure}`;
    this.violations.push(line);
    this.note(`${line}\n${failure instanceof Error ? failure.stack : ""}`);
    this.print(line);
  }

  summary(): string[] {
    const tallies = [...this.tallies].map(
      ([heading, counts]) => `${heading}: ${[...counts].map(([item, count]) => `${item} ${count}`).join(", ")}`,
    );
    const resumptions = [...this.resumptions].map(([setting, times]) => {
      const sorted = times.toSorted((a, b) => a - b);
      const [median = 0, longest = 0] = [sorted[sorted.length >> 1], sorted.at(-1)];
      return `Time to resume, ${setting}: median ${seconds(median)}, longest ${seconds(longest)}`;
    });
    return [
      ...tallies,
      ...resumptions,
      ...this.violations,
      `${this.violations.length} violations, ${this.rewardsInDoubt} rewards in doubt`,
      `${this.faults} faults, ${this.found.lost} lost, ${this.found.duplicated} duplicated`,
    ];
  }
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
