import type { Step } from "./activity.ts";
import { ChessPlay } from "./chess.ts";
import type { State } from "./ledger.ts";
import { comparable } from "./moves.ts";

/** Adjourns each game half way, lends the board to a tournament, and resumes the game after that. */
export class AdjourningPlay extends ChessPlay {
  /** Set by an adjournment, and cleared by whoever has borrowed the board. */
  isBoardLent = false;
  private adjournedOn: string | undefined;

  protected override async observe(): Promise<State> {
    const seen = await super.observe();
    return withAdjourned(seen, (await this.players[0].complete("/chess resume ")).length);
  }

  protected override async next(): Promise<Step | undefined> {
    const [white, black] = this.players;
    const { state } = this.account;
    const { name } = this.board;
    const accepting = (request: string) => ({
      actor: black,
      prepare: async () => void (await this.ask(white, request)),
      send: "/chess accept",
    });
    if (state.adjourned) {
      const resumption: Step = {
        ...accepting("/chess resume"),
        kind: "game resumed",
        what: "resumption",
        moment: "a game being resumed",
        after: { board: name, position: comparable(this.game.fen()), game: "on" },
        // It waits in the queue if the board is not free yet.
        deferrable: true,
        confirmation: /^The game goes on/,
      };
      return this.isBoardLent ? undefined : resumption;
    }
    if (state.game === "on" && this.adjournedOn !== name && this.game.history().length >= this.plies / 2) {
      return {
        ...accepting("/chess adjourn"),
        kind: "game adjourned",
        what: "adjournment",
        moment: "a game being adjourned",
        after: { board: name, game: "off", adjourned: 1 },
        confirmation: /The game is adjourned\./,
        onEntry: () => {
          [this.adjournedOn, this.isBoardLent] = [name, true];
        },
      };
    }
    return super.next();
  }

  protected override async inspectBoard(): Promise<void> {
    if (!this.account.state.adjourned) {
      await super.inspectBoard();
    }
  }
}

/** Adds the number of adjourned games to a state. While one waits, the board's position is somebody else's. */
export function withAdjourned(seen: State, adjourned: number): State {
  const { position: _, ...rest } = seen;
  return adjourned === 0 ? seen : { ...(seen.game === "on" ? seen : rest), adjourned };
}
