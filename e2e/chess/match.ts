import assert from "node:assert/strict";
import { Chess, type Move, type Square } from "chess.js";
import { Vec3 } from "vec3";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import type { Server } from "../harness/server.ts";
import { aim } from "../harness/sight.ts";
import type { Board } from "./board.ts";
import { allSee } from "./oracle.ts";
import { spots, type Viewpoint } from "./viewpoint.ts";

const PROMOTION_LABELS: Record<string, string> = { q: "Queen", r: "Rook", b: "Bishop", n: "Knight" };

/** Two clients at a board, and the game that they ought to be seeing. */
export class Match {
  constructor(
    readonly server: Server,
    readonly board: Board,
    readonly white: Client,
    readonly black: Client,
    readonly game = new Chess(),
  ) {}

  get mover(): Client {
    return this.game.turn() === "w" ? this.white : this.black;
  }

  get opponent(): Client {
    return this.game.turn() === "w" ? this.black : this.white;
  }

  async start(): Promise<void> {
    await this.white.ask(`/chess play ${this.board.name} white`, /^You are White, and waiting/);
    await this.black.ask(`/chess play ${this.board.name} black`, /^The game has started\. You are Black/);
    for (const player of [this.white, this.black]) {
      await player.until("a place at the board", () => this.board.bounds.contains(player.position));
    }
    await this.bothSee();
  }

  async bothSee(selected?: Square): Promise<void> {
    await allSee([this.opponent, this.mover], this.board, this.game, selected);
  }

  /** Plays a move by two clicks, and checks the whole board through both clients after each. */
  async click(san: string, viewpoint: Viewpoint): Promise<Move> {
    const { from, to, promotion } = new Chess(this.game.fen()).move(san);
    await this.clickSquare(this.mover, from, viewpoint);
    await this.bothSee(from);
    await this.clickSquare(this.mover, to, viewpoint);
    if (promotion) {
      await this.mover.hands.choose(`${PROMOTION_LABELS[promotion]}`);
    }
    return this.confirm(san);
  }

  /** Plays a move by command, and checks the whole board through both clients. */
  type(san: string): Promise<Move> {
    this.mover.bot.chat(`/chess move ${san}`);
    return this.confirm(san);
  }

  async clickSquare(player: Client, square: Square, viewpoint: Viewpoint): Promise<void> {
    const point = await this.takeAim(player, square, viewpoint);
    await (viewpoint === "punch" ? player.hands.punch(point) : player.hands.click(point));
  }

  private async confirm(san: string): Promise<Move> {
    const move = this.game.move(san);
    await this.bothSee();
    return move;
  }

  /** Stays at a spot of the viewpoint if the square can be seen from it, and otherwise goes to one where it can. */
  private async takeAim(player: Client, square: Square, viewpoint: Viewpoint): Promise<Vec3> {
    const column = this.board.column(square);
    const withinReach = new Box(column.min, new Vec3(column.max.x, column.min.y + 2, column.max.z));
    const target = viewpoint === "punch" ? withinReach : column;
    const choices = spots(this.board, viewpoint, square).map(({ ground, rise }) => {
      const feet = ground.offset(0, rise, 0);
      return { ground, rise, feet, there: player.position.distanceTo(feet) < 0.1 };
    });
    for (const { ground, rise, feet, there } of choices.sort((a, b) => Number(b.there) - Number(a.there))) {
      const point = aim(player, feet, target);
      if (point && !there) {
        player.flight.land();
        await this.server.teleport(player, ground);
        if (rise > 0) {
          await player.flight.to(feet);
        }
      }
      if (point) {
        return point;
      }
    }
    assert.fail(`${square} can't be seen from any spot of "${viewpoint}"`);
  }
}
