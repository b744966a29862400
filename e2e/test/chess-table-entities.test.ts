import assert from "node:assert/strict";
import { Chess, type Piece, SQUARES, type Square } from "chess.js";
import { Vec3 } from "vec3";
import { guideCommands } from "../chess/guide.ts";
import { asBuilt, entitiesSeenBy, spotOn, type Table, TableGame } from "../chess/table.ts";
import { Box } from "../harness/box.ts";
import type { Client } from "../harness/client.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";

const SITE = new Box(new Vec3(-2, 63, -3), new Vec3(5, 67, 5));
const WHITE_CHAIR = new Vec3(1, 64, 3.5);
const BLACK_CHAIR = new Vec3(1, 64, -1.5);
const NAMES = { p: "Pawn", r: "Rook", n: "Knight", b: "Bishop", q: "Queen", k: "King" };
const ITEMS = { p: "egg", r: "quartz_pillar", n: "saddle", b: "end_rod", q: "diamond" };
const SUMMONED = /^Summoned new/;

/** The table top that the guide begins. */
const top: Table = {
  corner: new Vec3(0.5, 65.05, 0.5),
  side: 0.25,
  heightOf: ({ type }) => (type === "k" ? 0.99 : 0.2),
  look(client, square) {
    const middle = spotOn(top, square);
    const here = entitiesSeenBy(client).filter(
      ({ position, looks }) =>
        position.xzDistanceTo(middle) < 1e-3 && position.y < 66.5 && !looks.startsWith('["text_display"'),
    );
    return (
      here
        .map(({ looks, rides }) => `${looks} ${rides !== undefined}`)
        .sort()
        .join() || undefined
    );
  },
};

function scaled(x: number, y: number, z: number): string {
  return `transformation:{scale:[${x}f,${y}f,${z}f]}`;
}

/** Kings are armour stands, queens carry a crown, and Black is told by its team. */
function summon(square: Square, { color, type }: Piece): string {
  const { x, z } = spotOn(top, square);
  const identity =
    color === "w" ? `Tags:["White","${NAMES[type]}"]` : `CustomName:"${NAMES[type]}",Team:"black",Rotation:[180f,0f]`;
  if (type === "k") {
    const regalia = 'Pose:{Head:[10f,20f,0f]},equipment:{head:{id:"golden_helmet"}}';
    return `summon armor_stand ${x} 65.05 ${z} {${identity},Small:1b,NoGravity:1b,${regalia}}`;
  }
  const crown =
    type === "q" ? `,Passengers:[{id:"item_display",item:{id:"gold_nugget"},${scaled(0.1, 0.1, 0.1)}}]` : "";
  return `summon item_display ${x} 65.15 ${z} {${identity},item:{id:"${ITEMS[type]}"},${scaled(0.15, 0.2, 0.15)}${crown}}`;
}

scenario("a table top of entities is adopted, played on and given back", async (sandbox, step) => {
  let server = await sandbox.startServer();
  const gather = () => Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  let [ann, bob] = await gather();
  const sit = async (player: Client, chair: Vec3, answer: RegExp) => {
    await server.teleport(player, chair.offset(-1, 0, 0.5));
    const cushion = await player.until("something to click on the chair", () =>
      Object.values(player.bot.entities).find(
        ({ name, position }) => name === "interaction" && position.distanceTo(chair) < 1,
      ),
    );
    await player.chat.after(() => player.hands.touch(cushion), answer);
  };
  const begin = async () => {
    await sit(bob, BLACK_CHAIR, /You are Black/);
    await sit(ann, WHITE_CHAIR, /The game has started/);
    return new TableGame(top, ann, bob);
  };
  const crash = async () => {
    await server.program.kill();
    server = await sandbox.startServer();
    [ann, bob] = await gather();
  };

  const [, , , [plate = "", firstRook = ""] = []] = guideCommands();
  const start = new Chess();
  const pieces = SQUARES.flatMap((square) => {
    const piece = start.get(square);
    return piece ? [square === "a1" ? firstRook : summon(square, piece)] : [];
  });
  // Chair1 is Black's, so that only the king's place can tell.
  const chairs = [BLACK_CHAIR, WHITE_CHAIR].map(
    ({ x, y, z }, i) =>
      `summon block_display ${x}.0 ${y} ${z} {CustomName:"Chair${i + 1}",block_state:{Name:"oak_planks"}}`,
  );
  const camera = 'summon marker 1.5 69 1.5 {Tags:["Camera"]}';
  for (const line of [plate, ...pieces, ...chairs, camera]) {
    await server.ask(line, SUMMONED);
  }
  // There is a ledge for what White takes, and no room for what Black does.
  await server.ask("fill 2 64 0 3 64 2 oak_planks", /^Successfully filled/);
  await ann.until("the whole build", () => entitiesSeenBy(ann).length === 38);
  const isAsBuilt = await asBuilt(ann, SITE);
  const builders = new Set(entitiesSeenBy(ann).map(({ uuid }) => uuid));
  const present = () => entitiesSeenBy(bob).filter(({ uuid }) => builders.has(uuid));
  assert.match(`${top.look(ann, "e1")}`, /golden_helmet/);

  await step("a tag adopts it, and nothing changes", async () => {
    await server.ask("tag @e[tag=Plate] add ChessTable", /^The table table1 is ready/);
    await isAsBuilt(ann);
  });

  await step("a plate or a chair that is killed is made again", async () => {
    for (const victim of ["tag=Plate", "name=Chair1"]) {
      const before = new Set(Object.keys(ann.bot.entities));
      await server.ask(`kill @e[${victim}]`, /^Killed/);
      await ann.until("a new one", () => Object.keys(ann.bot.entities).some((id) => !before.has(id)));
      await isAsBuilt(ann);
    }
  });

  await step("two players sit down and play through captures and a promotion", async () => {
    const tableGame = await begin();
    const way = new Set<number>();
    bob.bot.on("entityMoved", ({ name, position }) => {
      if (name === "item_display") {
        way.add(position.z);
      }
    });
    await tableGame.play("e4");
    assert.ok([...way].filter((z) => z > 1.63 && z < 2.12).length >= 5, `the pawn jumped: ${[...way]}`);
    await tableGame.play("d5 exd5 c6 dxc6 Nf6 cxb7 Nc6 bxa8=Q");
    // The promoted pawn is hidden.
    await bob.until(
      "four pieces on the ledge",
      () => present().filter(({ position }) => position.x > 2.5).length === 4,
    );
    await eventually(() => assert.equal(present().length, builders.size - 1));

    const ids = new Set(Object.keys(bob.bot.entities));
    await server.ask("kill @e[type=armor_stand]", /^Killed 2 entities/);
    await bob.until(
      "new kings",
      () =>
        Object.values(bob.bot.entities).filter(({ id, name }) => name === "armor_stand" && !ids.has(`${id}`)).length ===
        2,
    );
    await tableGame.bothSee();
  });

  await step("the reset puts every entity back, and takes the clone away", async () => {
    await bob.ask("/chess resign confirm", /resigns\. \w+ wins/);
    await isAsBuilt(ann);
  });

  await step("a game outlives a SIGKILL, and the reset is exact after it too", async () => {
    const tableGame = await begin();
    await tableGame.play("e4 d5 Ke2");
    await server.ask("save-all", /^Saved the game/);
    await tableGame.play("dxe4 Ke3");
    await crash();
    [tableGame.white, tableGame.black] = [ann, bob];
    await tableGame.bothSee();
    await tableGame.play("Qxd2+");
    await ann.ask("/chess resign confirm", /resigns\. \w+ wins/);
    await isAsBuilt(bob);
  });

  await step("once removed it stays as built, and its tag does not bring it back", async () => {
    await server.ask("chess table remove table1", /^Removed the table table1/);
    await crash();
    await isAsBuilt(ann);
    await server.askSidecar("chess table list", /^There are no chess tables/);
  });
});
