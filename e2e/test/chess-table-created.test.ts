import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Vec3 } from "vec3";
import { writeBoardStyle } from "../chess/files.ts";
import { asBuilt, entitiesSeenBy, spotOn, type Table, TableGame } from "../chess/table.ts";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";

const SITE = new Box(new Vec3(2, 63, 1), new Vec3(8, 69, 9));
const CHAIRS = { white: new Vec3(5, 65, 7), black: new Vec3(5, 65, 3) };
const CREATE = "chess table create inn 5 64 5 north";
const DISPLAYS = 412;
/** The heights of the club set's pieces, of which 13 blocks are 1.7 squares. */
const LAYERS = { p: 5, n: 8, b: 9, r: 6, q: 11, k: 13 };

const top: Table = {
  corner: new Vec3(4.5, 65.074, 4.5),
  side: 0.25,
  heightOf: ({ type }) => (LAYERS[type] * 1.7 * 0.25) / 13,
  look(client, square) {
    const middle = spotOn(top, square);
    // A piece's first box carries the others.
    const here = Object.values(client.bot.entities).filter(
      ({ id, position }) => (client.riding.vehicleOf(id)?.position ?? position).distanceTo(middle) < 1e-3,
    );
    return (
      here
        .map(({ metadata }) => JSON.stringify(metadata))
        .sort()
        .join() || undefined
    );
  },
};

/** Waits for a client to see so many displays, besides the marks on squares, which are lit. */
function seesDisplays(client: Client, count: number): Promise<void> {
  const isPart = ({ looks }: { looks: string }) => looks.startsWith('["block_display"') && !looks.includes("15728880");
  return eventually(() => assert.equal(entitiesSeenBy(client).filter(isPart).length, count));
}

scenario("a table is put down by one command, played at, and taken away or kept", async (sandbox, step) => {
  let server = await sandbox.startServer({ sidecar: false });
  let sidecar = await sandbox.startSidecar(server);
  const gather = () => Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  let [ann, bob] = await gather();
  const crash = async () => {
    await Promise.all([server.program.kill(), sidecar.kill()]);
    server = await sandbox.startServer({ sidecar: false });
    sidecar = await sandbox.startSidecar(server);
    [ann, bob] = await gather();
  };
  const sit = async (player: Client, chair: Vec3, answer: RegExp) => {
    await server.teleport(player, chair.offset(-1.5, -1, 0.5));
    await player.chat.after(() => player.hands.placeOn(chair), answer);
  };
  const begin = async () => {
    await sit(bob, CHAIRS.black, /You are Black/);
    await sit(ann, CHAIRS.white, /The game has started/);
    return new TableGame(top, ann, bob);
  };

  await server.setBlock(new Vec3(4, 64, 4), "poppy");
  await server.setBlock(new Vec3(5, 65, 5), "bookshelf");
  await ann.until("the bookshelf", () => ann.blockAt(new Vec3(5, 65, 5)) === "bookshelf");
  const isAsBefore = await asBuilt(ann, SITE);
  const create = async () => {
    await server.askSidecar(CREATE, /^This table would replace the bookshelf at 5 65 5/);
    await server.ask("chess board confirm", new RegExp(`^Created the table inn at 5 64 5, from ${DISPLAYS} display`));
    await Promise.all([seesDisplays(ann, DISPLAYS), seesDisplays(bob, DISPLAYS)]);
  };

  await step("it asks first, and costs what it says", create);

  await step("two players click through captures, crashes and a promotion", async () => {
    const tableGame = await begin();
    await tableGame.play("e4 d5");
    await sidecar.kill();
    sidecar = await sandbox.startSidecar(server);
    await tableGame.play("exd5 c6");
    await server.ask("save-all", /^Saved the game/);
    await tableGame.play("dxc6 Nf6");
    await crash();
    [tableGame.white, tableGame.black] = [ann, bob];
    await tableGame.bothSee();
    await seesDisplays(ann, DISPLAYS);
    await tableGame.play("cxb7 Nc6 bxa8=Q");
  });

  await step("removing it adjourns the game, and leaves nothing", async () => {
    await server.ask("chess table remove inn", /^Ann and Bob are playing at the table inn/);
    await ann.chat.after(
      () => server.ask("chess board confirm", /^Removed the table inn, and put back what stood there/),
      /The game is adjourned/,
    );
    await isAsBefore(ann);
  });

  await step("a builder keeps one, alters it, and adopts it again", async () => {
    await create();
    await server.ask("chess table keep inn", /use \/chess table adopt inn 4 65 4 6 65 6/);
    await crash();
    await seesDisplays(ann, DISPLAYS);
    await server.setBlock(CHAIRS.white, "quartz_stairs[facing=south]");
    await server.askSidecar("chess table adopt inn 4 65 4 6 65 6", /^The table inn is ready/);
    await (await begin()).play("Nf3");
    await seesDisplays(ann, DISPLAYS);
    assert.equal(ann.blockAt(CHAIRS.white), "quartz_stairs[facing=south]");
  });

  await step("a board has mobs for pieces, and a click on one is a click on its square", async () => {
    const herd = (adult: string) =>
      `{P: {entity: sheep, baby: true}, N: horse, B: witch, R: cow, Q: llama, K: ${adult}}`;
    const set = `type: entity\npieces: {white: ${herd("iron_golem")}, black: ${herd("{entity: husk, held: gold_sword}")}}`;
    mkdirSync(join(sandbox.data, "piece_styles"), { recursive: true });
    writeFileSync(join(sandbox.data, "piece_styles", "farm.yml"), set);
    writeBoardStyle(sandbox.data, "farm", { square_size: 2, piece_style: "farm" });
    await server.ask("chess table remove inn", /^Ann and Bob are playing/);
    await server.ask("chess board confirm", /^Removed the table inn/);
    await server.ask("chess board create farm farm 20 63 20 north", /^Created the board/);
    await ann.ask("/chess play farm white", /You are White/);
    await bob.ask("/chess play farm", /The game has started/);
    const mobAt = (x: number, z: number) =>
      Object.values(ann.bot.entities).find(({ position }) => position.distanceTo(new Vec3(x, 64, z)) < 1e-3);
    await ann.until("the black king's sword", () => mobAt(29, 7)?.equipment[0]?.name === "golden_sword");

    await server.teleport(ann, new Vec3(33, 64, 23.5));
    const knight = await ann.until("the knight on g1", () => mobAt(33, 21));
    await ann.hud.hints.after(() => ann.hands.touch(knight), /knight on g1/);
    await server.teleport(ann, new Vec3(31, 64, 15));
    await ann.hands.click(new Vec3(31, 64, 17));
    await ann.until("the same horse on f3", () => mobAt(31, 17)?.id === knight.id);
    // This line of sight goes on past the horse to another square.
    await server.teleport(bob, new Vec3(23, 64, 13));
    await bob.hud.hints.after(() => bob.hands.click(new Vec3(23, 65.5, 7)), /knight on b8/);
  });
});
