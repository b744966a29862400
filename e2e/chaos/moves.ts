import assert from "node:assert/strict";
import { Chess } from "chess.js";
import type { Client } from "../harness/client.ts";
import type { Step } from "./activity.ts";
import { checkCount, type State } from "./ledger.ts";
import type { Random } from "./random.ts";

/** A move that does not end a game, unless it has all its plies or there is none. White is the first player. */
export function randomMove(
  game: Chess,
  plies: number,
  players: [Client, Client, ...Client[]],
  random: Random,
  state: State,
): Step | undefined {
  const moves = game.history().length < plies ? random.shuffled(game.moves()) : [];
  const experiment = (san: string) => {
    const copy = new Chess(game.fen());
    copy.move(san);
    return copy;
  };
  const san = moves.find((each) => !experiment(each).isGameOver());
  if (!san) {
    return undefined;
  }
  const actor = players[game.turn() === "w" ? 0 : 1];
  return {
    kind: "move",
    what: `move ${game.moveNumber()} ${san}`,
    actor,
    after: { ...state, position: comparable(experiment(san).fen()) },
    send: `/chess move ${san}`,
    confirmation: new RegExp(`^${game.moveNumber()}\\.+ \\S+ \\(${actor.name},`),
    onEntry: () => void game.move(san),
  };
}

/** A FEN without the square for en passant, which chess.js names only when a pawn can take there. */
export function comparable(fen: string): string {
  return fen.split(" ").toSpliced(3, 1).join(" ");
}

/** Throws unless the answer to `/chess stats` has as many wins as a player was told of. */
export function checkWins(name: string, answer: string[], told: number): void {
  const stats = answer.join("\n");
  assert.match(stats, /^Against people|^You have not finished a game/m);
  checkCount(`${name}'s recorded wins`, Number(/^Against people: (\d+) won/m.exec(stats)?.[1] ?? 0), told);
}
