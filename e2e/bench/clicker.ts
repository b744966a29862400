import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Random } from "../chaos/random.ts";
import { Board } from "../chess/board.ts";
import { sees } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import type { Server } from "../harness/server.ts";
import { aim } from "../harness/sight.ts";

const TICK_MS = 50;
/** The bridge takes two clicks that come sooner for one. */
const RELEASE_MS = 110;
const PATIENCE_MS = 10_000;
/** Clickers are out of each other's sight, so that no client is busy with another's blocks. */
const APART = 320;

/** Clicks a point at a random moment of a tick, and returns the milliseconds until a block of a box has changed. */
async function timeClick(client: Client, point: Vec3, changing: Box, notBefore = 0): Promise<number> {
  const { bot } = client;
  await bot.lookAt(point, true);
  await once(bot, "physicsTick");
  await sleep(Math.max(0, notBefore - performance.now()) + Math.random() * TICK_MS);
  return new Promise((resolve, reject) => {
    const timeout = setTimeout(() => reject(new Error(`${client.name}'s click changed nothing`)), PATIENCE_MS);
    const changed = ({ location }: { location: Vec3 }) => {
      if (changing.contains(location)) {
        resolve(performance.now() - clicked);
        clearTimeout(timeout);
        bot._client.off("block_change", changed);
      }
    };
    bot._client.on("block_change", changed);
    const clicked = performance.now();
    bot.swingArm("right");
    // A vanilla client ends its tick straight after a swing, which the bridge waits for. Mineflayer never does.
    bot._client.write("tick_end", {});
  });
}

/** A player whose clicks a handler in the server answers, by changing the block. */
export class Baseline {
  private constructor(
    private readonly client: Client,
    private readonly block: Vec3,
  ) {}

  static async join(sandbox: Sandbox, server: Server, n: number): Promise<Baseline> {
    const client = await sandbox.join(server, `Base${n}`);
    const ground = new Vec3(n * APART, 63, -APART);
    await server.teleport(client, ground.offset(0.5, 1, 0.5));
    return new Baseline(client, ground.offset(2, 0, 0));
  }

  click(): Promise<number> {
    return timeClick(this.client, this.block.offset(0.5, 0.99, 0.5), new Box(this.block, this.block));
  }
}

/** Two players who hover over a stock board, and play random moves by two clicks each. */
export class Pair {
  private games = 0;

  private constructor(
    private readonly server: Server,
    private readonly board: Board,
    private readonly players: [Client, Client],
  ) {}

  static async join(sandbox: Sandbox, server: Server, n: number): Promise<Pair> {
    const board = new Board(`pair${n}`, stockStyle(), new Vec3(n * APART, 63, APART), "north");
    await board.create(server);
    return new Pair(server, board, [await sandbox.join(server, `White${n}`), await sandbox.join(server, `Black${n}`)]);
  }

  /** Starts a game, and returns what plays so many moves of it and gives the time of each click. */
  async prepare(plies: number): Promise<() => Promise<number[]>> {
    const { server, board, players } = this;
    const [white, black] = players;
    if (this.games++ > 0) {
      await white.ask("/chess resign confirm", /resigns|aborted/);
    }
    await white.ask(`/chess play ${board.name} white`, /^You are White/);
    await black.ask(`/chess play ${board.name} black`, /^The game has started/);
    const roof = board.beside("d4", 2.5, 2.5).offset(0, board.style.height + 1, 0);
    for (const player of players) {
      await player.roundTrip();
      player.flight.land();
      await server.teleport(player, roof);
      await player.flight.to(roof.offset(0, 36, 0));
      await sees(player, board, new Chess());
    }
    const moves = randomMoves(new Random(`${this.games}`), plies);
    return async () => {
      const times = [];
      for (const { color, from, to } of moves) {
        const mover = color === "w" ? white : black;
        let released = 0;
        for (const square of [from, to]) {
          const column = board.column(square);
          const point = aim(mover, mover.position, column);
          assert.ok(point, `${mover.name} can't see ${square}`);
          const took = await timeClick(mover, point, column, released);
          released = performance.now() - took + RELEASE_MS;
          times.push(took);
          await mover.roundTrip();
        }
        await (mover === white ? black : white).roundTrip();
      }
      return times;
    };
  }
}

/** A game that does not end, and has no promotion, which would open a menu. */
function randomMoves(random: Random, plies: number) {
  const game = new Chess();
  for (let played = 0; played < plies; played++) {
    const legal = game.moves().filter((move) => !move.includes("="));
    const move = legal[random.between(0, legal.length)];
    if (!move || (game.move(move) && game.isGameOver())) {
      game.reset();
      played = -1;
    }
  }
  return game.history({ verbose: true });
}
