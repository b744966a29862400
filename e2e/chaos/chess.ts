import assert from "node:assert/strict";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { allSee } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import { Snapshot } from "../harness/snapshot.ts";
import { Activity, type Step } from "./activity.ts";
import type { Deployment } from "./deployment.ts";
import { checkCount, checkReward, type State } from "./ledger.ts";
import { checkWins, comparable, randomMove } from "./moves.ts";
import type { Random } from "./random.ts";
import type { RunRecord } from "./record.ts";

const OWN_EMERALDS = 5;
const NO_BOARD: State = { board: "none" };

/** Two players who build a board, play random moves on it until Black resigns, and delete it. */
export class ChessPlay extends Activity {
  /** The boards on which White has won. */
  readonly won: string[] = [];
  private readonly style = stockStyle();
  /** The one that stands, or else the next. */
  board = this.nextBoard();
  protected game = new Chess();
  /** How long the game will be. */
  protected plies = 0;
  private whiteWaits = false;
  private terrain: Snapshot | undefined;

  /** `length` is the range of a game's plies, of which a reward needs 20. */
  constructor(
    deployment: Deployment,
    record: RunRecord,
    names: [string, string],
    protected readonly random: Random,
    private readonly length: [number, number],
  ) {
    super(deployment, record, names, NO_BOARD);
  }

  async begin(): Promise<void> {
    for (const { name } of this.players) {
      await this.deployment.server.ask(`give ${name} emerald ${OWN_EMERALDS}`, /^Gave/);
    }
    this.terrain = await Snapshot.take(this.players[0], this.board.bounds);
  }

  /** The time that both players have left, in whole seconds each, with the board whose game it is. */
  get clocks(): { board: string; leftMs: number } | undefined {
    const times = this.players[0].hud.sidebar.flatMap((line) => {
      const [, minutes, seconds] = / (\d+):(\d\d)$/.exec(line) ?? [];
      return minutes ? [(Number(minutes) * 60 + Number(seconds)) * 1000] : [];
    });
    if (this.account.state.game !== "on") {
      return undefined;
    }
    assert.equal(times.length, 2, `the sidebar has no two clocks: ${this.players[0].hud.sidebar}`);
    return { board: this.board.name, leftMs: times.reduce((a, b) => a + b) };
  }

  /** The game that is on, if one is. */
  get live(): Chess | undefined {
    return this.account.state.game === "on" ? this.game : undefined;
  }

  protected async observe(): Promise<State> {
    const answer = (await this.ask(this.players[0], "/chess list", "/chess fen")).join("\n");
    const board = /^(\w+): \w+ (?:against|wants)|^The board (\w+) is free\./m.exec(answer);
    const position = /^(\w+\/){7}.*/m.exec(answer)?.[0];
    this.whiteWaits = answer.includes(" wants an opponent");
    if (!board && !position) {
      assert.match(answer, /^No board is free/m);
      return NO_BOARD;
    }
    return {
      board: `${board?.[1] ?? board?.[2]}`,
      position: comparable(`${position}`),
      game: answer.includes(`: ${this.names[0]} against `) ? "on" : "off",
    };
  }

  protected async next(): Promise<Step | undefined> {
    const [white, black] = this.players;
    const { state } = this.account;
    const { name, createCommand } = this.board;
    if (state.board === NO_BOARD.board) {
      // The command would wait for the terrain, and seem to be slow to resume.
      if (!this.terrain?.isSeenNow(white)) {
        return undefined;
      }
      return {
        kind: "board built",
        what: `building of ${name}`,
        moment: "a board in mid-build",
        momentFollowsAnswer: true,
        actor: white,
        after: { board: name, position: comparable(new Chess().fen()), game: "off" },
        send: `/${createCommand}`,
        confirmation: /^Created the board/,
        refusal: /^This board would overlap/,
        onEntry: () => {
          this.game = new Chess();
          this.plies = this.random.between(...this.length);
        },
      };
    }
    if (this.won.includes(name)) {
      return {
        kind: "board deleted",
        what: `deletion of ${name}`,
        moment: "terrain being put back",
        actor: white,
        after: NO_BOARD,
        prepare: async () => void (await this.ask(white, `/chess board delete ${name}`)),
        send: "/chess board confirm",
        confirmation: /^Deleted the board/,
        onEntry: () => {
          this.board = this.nextBoard();
          this.laps++;
        },
      };
    }
    if (state.game === "off") {
      // A seat is freed when its player is thrown off the server, so it is not in the account.
      const actor = this.whiteWaits ? black : white;
      return {
        what: "taking a seat",
        actor,
        after: { ...state, game: this.whiteWaits ? "on" : "off" },
        send: `/chess play ${name} ${this.whiteWaits ? "black" : "white"}`,
        confirmation: this.whiteWaits ? /^The game has started/ : /^You are White, and waiting/,
        onEntry: () => {
          this.whiteWaits = actor === white;
        },
      };
    }
    return (
      randomMove(this.game, this.plies, this.players, this.random, state) ?? {
        kind: "chess game won",
        what: "resignation",
        moment: "a game ending",
        actor: black,
        after: { ...state, game: "off" },
        send: "/chess resign confirm",
        confirmation: / resigns\. /,
        onEntry: () => void this.won.push(name),
      }
    );
  }

  protected async inspect(): Promise<void> {
    const [white] = this.players;
    checkWins(white.name, await this.ask(white, `/chess stats ${white.name}`), this.won.length);
    const { printed } = this.deployment.sandbox;
    const rewards = printed.filter((line) => line.includes("reward"));
    for (const board of this.won) {
      checkReward(rewards, `${board} ${white.name}`, 1);
    }
    for (const { name, inventory } of this.players) {
      checkCount(`${name}'s own emeralds`, inventory.count("emerald"), OWN_EMERALDS);
    }
    await this.inspectBoard();
  }

  protected async inspectBoard(): Promise<void> {
    await (this.account.state.board === NO_BOARD.board
      ? this.terrain?.isSeenBy(this.players[0])
      : allSee(this.players, this.board, this.game));
  }

  private nextBoard(): Board {
    return new Board(`park${this.won.length + 1}`, this.style, new Vec3(12, 63, 45), "north");
  }
}
