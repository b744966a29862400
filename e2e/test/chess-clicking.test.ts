import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Vec3 } from "vec3";
import { Board, DIRECTIONS } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { readStyle, stockStyle } from "../chess/style.ts";
import type { Viewpoint } from "../chess/viewpoint.ts";
import { scenario } from "../harness/scenario.ts";

// Both have a capture en passant, a castling, and mate by a pawn that becomes a knight.
const WHITE_MATES = "e4 b6 e5 d5 exd6 Kd7 Nf3 Kc6 dxe7 Kb7 Be2 h6 O-O h5 exd8=N#";
const BLACK_MATES = "b3 e5 h3 e4 d4 exd3 Kd2 Nc6 Kc3 d5 Kb2 Be6 h4 Qd7 h5 O-O-O h6 dxe2 Rh5 exd1=N#";

async function playToMate(match: Match, moves: string, white: Viewpoint, black: Viewpoint): Promise<void> {
  await match.board.create(match.server);
  // Whoever is brought to a board goes home on leaving it, so one who clicks from outside must walk on.
  if (black === "outside") {
    await match.server.teleport(match.black, match.board.beside("e5"));
  }
  const home = match.black.position.clone();
  await match.start();
  const heard = match.white.chat.lines.length;
  for (const move of moves.split(" ")) {
    await match.click(move, match.game.turn() === "w" ? white : black);
  }
  assert.ok(match.game.isCheckmate());
  await match.white.chat.find(new RegExp(`^Checkmate! ${match.opponent.name} wins`), heard);
  const [fen] = await match.black.ask(`/chess fen ${match.board.name}`, /^(\w+\/){7}.*/);
  assert.equal(fen, match.game.fen());
  if (black !== "outside") {
    await match.black.ask("/chess leave", /./);
    await match.black.until("to be home", () => match.black.position.distanceTo(home) < 1);
  }
}

scenario("two players click their way to mate", async (sandbox, step) => {
  const server = await sandbox.startServer();
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  for (const player of [ann, bob]) {
    await player.ask("/gamemode creative", /^Only operators/);
  }

  for (const [facing, origin, moves, white, black] of [
    ["south", new Vec3(45, 63, 10), WHITE_MATES, "frame", "above the roof"],
    ["west", new Vec3(-10, 63, 45), BLACK_MATES, "air", "outside"],
    ["north", new Vec3(-45, 63, -10), WHITE_MATES, "punch", "air"],
    ["east", new Vec3(10, 63, -45), BLACK_MATES, "above the roof", "frame"],
  ] as const) {
    await step(`on a board facing ${facing} (White: ${white}, Black: ${black})`, () =>
      playToMate(new Match(server, new Board(facing, stockStyle(), origin, facing), ann, bob), moves, white, black),
    );
  }
});

scenario("style files with even squares replace the stock style", async (sandbox, step) => {
  cpSync(fileURLToPath(new URL("even-style", import.meta.url)), sandbox.data, { recursive: true });
  const style = readStyle(sandbox.data, "Standard.yml");
  const server = await sandbox.startServer();
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);

  const origins = {
    south: new Vec3(38, 63, 10),
    west: new Vec3(-10, 63, 38),
    north: new Vec3(-38, 63, -10),
    east: new Vec3(10, 63, -38),
  };
  for (const facing of DIRECTIONS) {
    const match = new Match(server, new Board(facing, style, origins[facing], facing), ann, bob);
    await step(`on a board facing ${facing}`, () => playToMate(match, "f3 e5 g4 Qh4#", "frame", "outside"));
  }
});
