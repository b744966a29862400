import assert from "node:assert/strict";
import type { Square } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { writeBoardStyle } from "../chess/files.ts";
import { stockStyle } from "../chess/style.ts";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { Snapshot } from "../harness/snapshot.ts";

scenario("an operator designs a set", async (sandbox, step) => {
  writeBoardStyle(sandbox.data, "plain");
  const board = new Board("park", stockStyle(), new Vec3(10, 63, 10), "east");
  const above = (square: Square) => new Box(board.column(square).min.offset(0, 1, 0), board.column(square).max);
  const start = async () => {
    const server = await sandbox.startServer({ operators: ["Olga"] });
    return { server, olga: await sandbox.join(server, "Olga") };
  };
  let { server, olga } = await start();
  /** Stands in one corner of a square, and puts a block in the next. */
  const build = async (who: Client, square: Square) => {
    const corner = board.column(square).min;
    await server.ask(`give ${who.name} gold_block 64`, /^Gave/);
    await server.teleport(who, corner.offset(2.5, 1, 0.5));
    await who.hands.hold("gold_block");
    await who.hands.placeOn(corner);
    return corner.offset(0, 1, 0);
  };

  await step("only she can build, and only on the stands", async () => {
    await server.askSidecar("chess board create park plain 10 63 10 east", /^Created/);
    await olga.ask("/chess design start park", /^The board park is in design mode/);
    await olga.until("the pawn on h2 to go", () => olga.blockAt(board.beside("h2")) === "air");
    await olga.until("the pawn on a2", () => olga.blockAt(board.beside("a2")) !== "air");
    const refused = [await build(await sandbox.join(server, "Pete"), "b1"), await build(olga, "d4")];
    const own = await build(olga, "a2");
    await olga.until("her own block", () => olga.blockAt(own) === "gold_block");
    assert.deepEqual(
      refused.map((at) => olga.blockAt(at)),
      ["air", "air"],
    );
    const top = above("a7").max;
    await server.setBlock(top, "quartz_stairs[facing=south,half=top]");
    await olga.until("the stairs", () => olga.blockAt(top) === "quartz_stairs[facing=south]");
  });

  const [white, black] = [await Snapshot.take(olga, above("a2")), await Snapshot.take(olga, above("a7"))];

  await step("her work outlasts a restart", async () => {
    await server.program.kill("SIGTERM");
    ({ server, olga } = await start());
    await server.askSidecar("chess board list", /It is in design mode/);
    await olga.ask("/chess design save park gilded", /^Saved the set gilded as piece_styles\/gilded\.yml/);
    await white.isSeenBy(olga);
    await black.isSeenBy(olga);
  });

  await step("the saved set stands on the board as it was built", async () => {
    await olga.ask("/chess design stop park", /^The board park is open for play again/);
    await olga.ask(
      "/chess board restyle park plain gilded",
      /^The board park now has the style plain and the set gilded/,
    );
    await white.isSeenBy(olga, { at: above("h2").min });
    await black.isSeenBy(olga, { at: above("h7").min });
  });
});
