import assert from "node:assert/strict";
import { eventually, unless } from "../harness/wait.ts";
import { UNANSWERED } from "./activity.ts";
import type { ChessPlay } from "./chess.ts";
import { seconds } from "./record.ts";

/** Clocks run 700 ms into an outage. The rest is for frames that were on their way. */
const OVERRUN_MS = 1500;
/** Each of two chess clocks is shown in whole seconds. */
const ROUNDING_MS = 2000;
const ASK_AGAIN_MS = 1000;

interface Reading {
  /** Readings of different clocks can't be compared. */
  clock: string;
  ms: number;
  /** The reading was taken between these two times. */
  asked: number;
  answered: number;
}

/** Watches that neither the rooms' clock nor the chess players' runs for longer than play was possible. */
export class Clocks {
  private readonly last = new Map<string, Reading>();
  private questions = 0;

  constructor(private readonly chess: ChessPlay) {}

  /** Each reading is saved, so one that comes shows that the sidecar can write. */
  async readRooms(): Promise<Reading> {
    const { server } = this.chess.deployment;
    const asked = performance.now();
    const label = this.questions++;
    const answer = new RegExp(`^Clock ${label} reads (\\d+)|${UNANSWERED.source}`);
    const ms = await eventually(async () => {
      const deadline = performance.now() + ASK_AGAIN_MS;
      const { input, 1: digits } = await unless(
        () => performance.now() > deadline,
        () => server.ask(`chaos clock ${label}`, answer),
      );
      assert.ok(digits, input);
      return Number(digits);
    });
    return { clock: "the rooms' clock", ms, asked, answered: performance.now() };
  }

  /** Compares with the last call, since when there has been an outage of some length, and one of chess. */
  check(rooms: Reading, outageMs: number, chessOutageMs: number): void {
    this.compare(rooms, outageMs, OVERRUN_MS);
    const { clocks } = this.chess;
    if (clocks) {
      const now = performance.now();
      const reading = { clock: `the clocks on ${clocks.board}`, ms: -clocks.leftMs, asked: now, answered: now };
      this.compare(reading, chessOutageMs, OVERRUN_MS + ROUNDING_MS);
    }
  }

  private compare(now: Reading, outageMs: number, toleranceMs: number): void {
    const before = this.last.get(now.clock);
    this.last.set(now.clock, now);
    if (before) {
      const [ran, passed] = [now.ms - before.ms, now.answered - before.asked];
      assert.ok(
        ran <= passed - outageMs + toleranceMs,
        `${now.clock} ran for ${seconds(ran)} of ${seconds(passed)}, with an outage of ${seconds(outageMs)}`,
      );
    }
  }
}
