import assert from "node:assert/strict";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { Match } from "../chess/match.ts";
import { sees, seesNow } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import type { Server } from "../harness/server.ts";

const AWAY = /^Parlor's games are not available right now\. Try again in a moment\.$/;
const OPERATOR = "Olga";

/** Has a player try to break and build all over a board, and then succeed at both beside it. */
async function vandalise({ server, board }: Match, vandal: Client, witness: Client): Promise<void> {
  const { min, max } = board.bounds;
  const standOn = (block: Vec3) => server.teleport(vandal, block.offset(0.5, 1, 0.5));
  const dig = async (block: Vec3) => {
    await vandal.hands.hold("iron_pickaxe");
    await vandal.hands.dig(block);
  };
  const buildOn = async (block: Vec3) => {
    await vandal.hands.hold("cobblestone");
    await vandal.hands.placeOn(block);
  };
  await server.ask(`give ${vandal.name} iron_pickaxe`, /^Gave/);
  await server.ask(`give ${vandal.name} cobblestone 64`, /^Gave/);

  const corner = board.column("a1").min;
  await standOn(corner);
  await dig(corner.offset(1, 1, 1));
  await dig(corner.offset(-2, 0, 0));
  await buildOn(corner.offset(0, 0, 2));

  // From here the line of sight meets no square, so a guard alone stands in the way.
  const roof = max.offset(0, 0, -5);
  await standOn(roof.offset(-2, 0, 0));
  await dig(roof);
  await buildOn(roof);

  const control = min.offset(-4, 0, 0);
  await standOn(control.offset(0, 0, 2));
  await buildOn(control);
  await witness.until(
    "the block built beside the board",
    () => witness.blockAt(control.offset(0, 1, 0)) === "cobblestone",
  );
  await dig(control.offset(0, 1, 0));
  await witness.until("that block to be broken", () => witness.blockAt(control.offset(0, 1, 0)) === "air");
  assert.equal(witness.blockAt(roof.offset(0, 1, 0)), "air");
}

scenario("a game outlives its sidecar and its server", async (sandbox, step) => {
  const board = new Board("park", stockStyle(), new Vec3(12, 63, 45), "north");
  const game = new Chess();
  const saved = new Chess();
  const startServer = () => sandbox.startServer({ sidecar: false, operators: [OPERATOR] });
  const gather = async (server: Server) => {
    const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
    return new Match(server, board, ann, bob, game);
  };
  const play = async (moves: string) => {
    for (const move of moves.split(" ")) {
      await match.click(move, "air");
    }
  };
  const nobodyCanHarm = async (shown: Chess) => {
    const { server, white: witness } = match;
    const [operator, passerBy] = await Promise.all([sandbox.join(server, OPERATOR), sandbox.join(server, "Pete")]);
    await operator.ask("/gamemode creative", /Creative Mode/);
    for (const vandal of [operator, passerBy]) {
      await vandalise(match, vandal, witness);
      seesNow(witness, board, shown);
      vandal.quit();
    }
  };

  const first = await startServer();
  let sidecar = await sandbox.startSidecar(first);
  await board.create(first);
  let match = await gather(first);
  await match.start();
  await play("e4 e5 Nf3");

  await step("with the sidecar killed, players are told, and a command is answered", async () => {
    await match.black.chat.after(() => sidecar.kill(), /^Your game is paused/);
    await match.black.ask("/chess move d6", AWAY);
    await match.clickSquare(match.black, "d7", "air");
    await match.clickSquare(match.black, "d6", "air");
  });

  await step("nobody can break or build on the board meanwhile", () => nobodyCanHarm(game));

  await step("a new sidecar goes on from the last move, without what was tried meanwhile", async () => {
    await match.black.chat.after(async () => {
      sidecar = await sandbox.startSidecar(match.server);
    }, /^Parlor is back/);
    const [fen] = await match.black.ask("/chess fen", /^(\w+\/){7}.*/);
    assert.equal(fen, game.fen());
    await match.bothSee();
    await play("Nc6");
  });

  await step("a server that is killed several moves after it saved draws the last move again", async () => {
    await match.server.ask("save-all", /^Saved the game/);
    saved.loadPgn(game.pgn());
    await play("Bc4 Nd4 Nxe5 Qg5");
    await match.server.program.kill();

    match = await gather(await startServer());
    await match.server.program.log.find(/Connected to sidecar/);
    await match.bothSee();
    await play("Nxf7 Qxg2");
  });

  await step("a server that starts without the sidecar answers commands, and guards the old blocks", async () => {
    await Promise.all([sidecar.kill(), match.server.program.kill()]);
    match = await gather(await startServer());
    await match.white.chat.find(/^Your game is paused/);
    await match.white.ask("/chess resign", AWAY);
    await sees(match.white, board, saved);
    await nobodyCanHarm(saved);
  });

  await step("when the sidecar is back too, the blocks catch up and the game is played out", async () => {
    await sandbox.startSidecar(match.server);
    await match.bothSee();
    await play("Rf1 Qxe4+ Be2 Nf3#");
    await match.white.chat.find(/^Checkmate! Bob wins as Black/);
  });
});
