import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { stockStyle } from "../chess/style.ts";
import { parlor } from "../harness/parlor.ts";
import { scenario } from "../harness/scenario.ts";
import { START_PATIENCE_MS } from "../harness/server.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { carries, returnsTo } from "../settlers/oracle.ts";
import { Settler } from "../settlers/settler.ts";

scenario("an operator clears up rooms that can't be opened", async (sandbox, step) => {
  const binary = join(sandbox.folder, "later");
  assert.equal(
    await sandbox.run("go build", "go", ["build", "-o", binary, "./e2e/later"]).status(START_PATIENCE_MS),
    0,
  );
  sandbox.configure({ settlers: { ...SHORT_MATCH, max_worlds: 1 } });
  sandbox.expected = /A saved room can't be opened/;
  const board = new Board("park", stockStyle(), new Vec3(20, 63, 0), "north");
  const wall = new Vec3(15, 64, 0);

  const server = await sandbox.startServer({ sidecar: false });
  const later = sandbox.run("a later sidecar", binary, ["serve", "--data", sandbox.data]);
  await board.create(server);
  const [ann, bob, cat] = await Promise.all([
    sandbox.join(server, "Ann"),
    sandbox.join(server, "Bob"),
    sandbox.join(server, "Cat"),
  ]);
  await server.ask("give Ann diamond 3", /^Gave/);
  await begin(new Settler(server, ann, "blue"), new Settler(server, bob, "red"));
  await later.kill("SIGTERM");
  await sandbox.startSidecar(server);

  await step("a match that is set aside lets go of its players and its slot at once", async () => {
    await Promise.all([returnsTo(ann, "world"), returnsTo(bob, "world")]);
    await carries(ann, { diamond: 3 });
    await begin(new Settler(server, ann, "blue"), new Settler(server, bob, "red"));
    assert.equal(ann.world, "settlers_2");
  });

  await step("the lists and the doctor name both, and why", async () => {
    await server.ask("parlor rooms", /^chess-board\/park is set aside.*later version/);
    await server.ask("chess board list", /^park: set aside/);
    await server.ask("chess board delete park", /\/parlor rooms discard chess-board\/park/);
    const { status, output } = await parlor(sandbox, "doctor");
    assert.equal(status, 1);
    assert.match(output, /settlers-match\/settlers_1 is set aside/);
    await cat.ask("/parlor rooms discard park", /permission|Unknown/);
  });

  await step("a discarded board is saved to a file, can be dug, and leaves its name and ground free", async () => {
    await server.teleport(cat, wall.offset(-1.5, 0, 0.5));
    await server.ask("gamemode creative Cat", /Creative/);
    await cat.hud.hints.after(() => cat.hands.dig(wall), /^This chess board is protected/);

    await server.ask("parlor rooms discard park", /^Discarded chess-board\/park/);
    await server.ask("parlor rooms discard settlers-match/settlers_1", /^Discarded/);

    assert.equal(readdirSync(join(sandbox.data, "discarded")).length, 2);
    await cat.hands.dig(wall);
    await cat.until("the hole", () => cat.blockAt(wall) === "air");
    await server.ask(board.createCommand, /^This board would bury the oak wall sign/);
    await server.ask("chess board create park standard 20 63 100 north", /^Created/);
    assert.equal((await parlor(sandbox, "doctor")).status, 0);
  });
});
