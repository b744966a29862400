import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Chess } from "chess.js";
import { describePieces, piecesOf } from "../chess/diagram.ts";
import { IDLE_FAULTS } from "./activity.ts";
import type { Onlooker } from "./experiment.ts";
import { checkProgress } from "./ledger.ts";
import type { RunRecord } from "./record.ts";

const RETRY_MS = 500;

/** Keeps the live list of games in progress open as its page does, connecting again only when the stream ends. */
export class SiteReader implements Onlooker {
  /** The last push of the stream that is open. */
  private page: string | undefined;
  /** The number of faults when it last showed a game. */
  private shownAt: number;
  private readonly closing = new AbortController();

  /** `live` gives the game of chess that is on, by the ledger. */
  constructor(
    address: string,
    private readonly record: RunRecord,
    private readonly live: () => Chess | undefined,
  ) {
    this.shownAt = record.faults;
    void this.follow(`http://${address}/playing.events`);
  }

  audit(): void {
    if (checkPage(this.page, this.live())) {
      this.shownAt = this.record.faults;
      this.record.tally("Website", "audits with a game shown");
    }
    checkProgress("a website with no game", this.record.faults - this.shownAt, IDLE_FAULTS);
  }

  close(): void {
    this.closing.abort();
  }

  private async follow(url: string): Promise<void> {
    while (!this.closing.signal.aborted) {
      // A sidecar that is gone refuses the connection, or breaks it.
      await this.read(url).catch(() => {});
      this.page = undefined;
      await sleep(RETRY_MS);
    }
  }

  private async read(url: string): Promise<void> {
    const { ok, body } = await fetch(url, { signal: this.closing.signal });
    if (!ok || !body) {
      return body?.cancel();
    }
    this.record.tally("Website", "streams opened");
    let unread = "";
    for await (const text of body.pipeThrough(new TextDecoderStream())) {
      const events = (unread + text).split("\n\n");
      unread = events.pop() ?? "";
      this.page = events.findLast((event) => event.startsWith("data: ")) ?? this.page;
    }
  }
}

/**
 * Throws unless a page draws a game's position and no other, and returns whether it draws one. A game with no move
 * may be there or not, since a tournament's starts by itself.
 */
export function checkPage(page: string | undefined, game: Chess | undefined): boolean {
  assert.ok(page, "the website's stream has not come back");
  const begun = (positions: string[]) => positions.filter((each) => each !== piecesOf(new Chess()));
  const drawn = [...page.matchAll(/<g class="chess-pieces">(.*?)<\/g>/g)].map(([, pieces = ""]) =>
    describePieces(
      [...pieces.matchAll(/#(\w\w)" x="(\d+)" y="(\d+)"/g)].map(([, shape = "", x, y]) => [
        shape,
        Number(x),
        Number(y),
      ]),
    ),
  );
  const wanted = begun(game ? [piecesOf(game)] : []);
  assert.ok(`${begun(drawn)}` === `${wanted}`, `the website shows [${begun(drawn)}], not [${wanted}]`);
  return wanted.length > 0;
}
