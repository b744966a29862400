import assert from "node:assert/strict";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { sees } from "../chess/oracle.ts";
import { stockStyle } from "../chess/style.ts";
import { scenario } from "../harness/scenario.ts";

scenario("operators build boards", async (sandbox, step) => {
  const server = await sandbox.startServer({ operators: ["Olga"] });
  const [olga, pete] = await Promise.all([sandbox.join(server, "Olga"), sandbox.join(server, "Pete")]);
  const board = new Board("park", stockStyle(), new Vec3(45, 63, 10), "south");

  await step("nobody else can, or is offered the command", async () => {
    await pete.ask(`/${board.createCommand}`, /^You need the permission chess\.board\.create /);
    await pete.ask("/chess fen park", /^There is no board named park\./);
    assert.deepEqual(await pete.complete("/chess b"), []);
    assert.deepEqual(await olga.complete("/chess b"), ["board"]);
  });

  await step("one who would replace a building sees the outline, and must confirm", async () => {
    const hut = board.beside("d4").floored();
    await server.setBlock(hut, "oak_planks");
    await olga.ask(`/${board.createCommand}`, /^This board would replace the oak planks at 30 64 25\./);

    const [low, high] = [board.bounds.min, board.bounds.max.offset(1, 1, 1)];
    const sidesAt = (spark: Vec3) =>
      (["x", "y", "z"] as const).filter((axis) => spark[axis] === low[axis] || spark[axis] === high[axis]).length;
    const corners = () => new Set(olga.particles.filter((spark) => sidesAt(spark) === 3).map(String));
    await olga.until("all eight corners of the outline", () => corners().size === 8);
    assert.deepEqual(
      olga.particles.filter((spark) => sidesAt(spark) < 2),
      [],
    );
    await pete.ask("/chess fen park", /^There is no board named park\./);
    assert.deepEqual(pete.particles, []);
    assert.equal(await pete.until("the hut's chunk", () => pete.blockAt(hut)), "oak_planks");

    await olga.ask("/chess board confirm", /^Created the board park,/);
    await sees(pete, board, new Chess());
  });

  await step("without a position, a1 is at their feet and White advances the way they face", async () => {
    const own = new Board("own", stockStyle(), new Vec3(-10, 63, 20), "west");
    await server.teleport(olga, own.beside("a1"));
    // She turns to roughly west.
    await olga.hands.click(olga.position.offset(-10, 1, 2));
    await olga.ask("/chess board create own", /^Created the board own,/);
    await sees(pete, own, new Chess());
    await olga.until("room to stand", () => olga.blockAt(olga.position) === "air");
  });

  await step("what a player types comes back as text", async () => {
    for (const text of ["<red>x", "<click:run_command:/stop>x", "\\<b>x</b>", "<0>"]) {
      const [, board] = await pete.ask(`/chess fen ${text}`, /^There is no board named (.*)\. The boards/);
      assert.equal(board, text);
      const [, clock, side] = await pete.ask(
        `/chess play park ${text}`,
        /^(?:Can't read "(.*?)" as a time control|(.*) is not a side, a clock or a board\.)/,
      );
      assert.equal(clock ?? side, text);
    }
  });
});
