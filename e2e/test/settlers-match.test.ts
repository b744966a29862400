import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Vec3 } from "vec3";
import type { Client } from "../harness/client.ts";
import { MAP_SIDE } from "../harness/hud.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually, until } from "../harness/wait.ts";
import { fixtures, HEXES, type Place, planOpening } from "../settlers/island.ts";
import { hexesOf, SHORT_MATCH } from "../settlers/match.ts";
import { advises, carries, changing, returnsTo, shows } from "../settlers/oracle.ts";
import { readPiece, type Terrain, type Tile } from "../settlers/reading.ts";
import { Settler } from "../settlers/settler.ts";

const YIELDS: Partial<Record<Terrain, string>> = {
  forest: "plank",
  "clay pits": "brick",
  mountains: "ingot",
  fields: "bread",
  pasture: "wool",
};

/** Minecraft's base colours on a map. A pixel is four times one of them, plus a shade. */
const INKS = { forest: 7, "clay pits": 15, mountains: 11, fields: 18, pasture: 19, desert: 36, blank: 2, blue: 12 };
/** The blocks along a side of the map, at the size of island that is played here. */
const MAP_SPAN = 185;

function inkAt({ hud }: Client, { marker }: Place, east = 0): number {
  const pixel = (n: number) => Math.floor(((n + 0.5) / MAP_SPAN + 0.5) * MAP_SIDE);
  return (hud.map?.[pixel(marker.z) * MAP_SIDE + pixel(marker.x + east)] ?? 0) >> 2;
}

scenario("two players go from the queue to a victory", async (sandbox, step) => {
  sandbox.configure({
    settlers: {
      ...SHORT_MATCH,
      players_to_start: 2,
      resource_timer: 1,
      victory_commands: ["give {player} golden_apple"],
    },
  });
  const server = await sandbox.startServer();
  const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
  const [blue, red] = [new Settler(server, ann, "blue"), new Settler(server, bob, "red")];
  const folder = join(sandbox.data, "worlds/settlers_1");
  const queuedAt = new Vec3(40.5, 64, -20.5);
  await server.askSidecar("set.status", /^Matches/);
  await server.teleport(ann, queuedAt);
  await server.ask("give Ann diamond 3", /^Gave/);
  await server.ask("give Bob bricks 20", /^Gave/);

  await step("a full queue lands at the wrecks, without its own things", async () => {
    await ann.ask("/set.q", /^You joined the queue \(1\/2\)/);
    await shows(ann, "Queue: 1/2");
    await server.ask("set.toteam Ann blue", /will be on team/);
    const [, team] = await bob.ask("/set.q", /^You are on team (Red|Brown|White)/);
    if (team !== "Red") {
      await server.ask("set.toteam Bob red", /^Sent Bob/);
    }
    await Promise.all([blue.landing(), red.landing()]);
    await carries(ann, { Crafting: 1, "Island map": 1, "Blue tunic": 1, "Blue leggings": 1 });
    await carries(bob, { Crafting: 1, "Island map": 1, "Red tunic": 1, "Red leggings": 1 });
    await ann.hud.titles.find(/^Team Blue$/);
    await shows(ann, "Blue: 0/4");
    await advises(ann, /^Open the chest/);
    assert.ok(existsSync(folder));
  });

  await step("the wreck's chest has the opening pieces, and the book says what a city lacks", async () => {
    const cargo = { Settlement: 2, Road: 2, Plank: 2, Brick: 2, Ingot: 2, Bread: 2, Wool: 2 };
    await Promise.all([blue, red].map((s) => changing(s.client, cargo, () => s.emptyChest("Settlement"))));
    await advises(ann, /diamond block/);
    await blue.openBook();
    await ann.inventory.button(/^City$/, /Missing 1 ingot\nNeeds the workbench/);
    await ann.inventory.closeMenu();
  });

  await step("the opening pieces can be neither dropped nor offered", async () => {
    const kept = /^Your team needs its opening pieces/;
    await changing(ann, {}, async () => {
      await ann.inventory.hold("Settlement");
      await blue.hear(kept, () => blue.dropHeld());
      await blue.open("Trade with Bob", async () => ann.bot.chat("/set.trade Bob"));
      await blue.hear(kept, () => ann.inventory.press(/^2 roads$/, /Click to offer/));
      await bob.chat.after(() => ann.inventory.closeMenu(), /^Ann called off the trade/);
    });
  });

  let tiles: Tile[] = [];
  await step("the island has Catan's hexes and numbers, and exploring puts them on the team's map", async () => {
    tiles = await blue.explore();
    const counts = Object.keys(YIELDS).map((terrain) => hexesOf(tiles, terrain as Terrain).length);
    assert.deepEqual(counts, [4, 3, 3, 4, 4]);
    const numbers = tiles.flatMap(({ number }) => number ?? []).sort((a, b) => a - b);
    assert.equal(numbers.join(" "), "2 3 3 4 4 5 5 6 6 8 8 9 9 10 10 11 11 12");
    for (const { hex, terrain } of tiles) {
      await eventually(async () => {
        // A visit can be too short to count.
        if (inkAt(ann, hex, 10) === INKS.blank) {
          await blue.visit(hex);
        }
        assert.equal(inkAt(ann, hex, 10), INKS[terrain]);
      });
      assert.equal(inkAt(bob, hex, 10), INKS.blank);
    }
  });

  const plan = planOpening(hexesOf(tiles, "fields"));
  const rival = planOpening(hexesOf(tiles, "pasture"), plan);

  await step("both place their opening pieces", async () => {
    await Promise.all([
      changing(ann, { Settlement: -2, Road: -2 }, () => blue.playOpening(plan)),
      changing(bob, { Settlement: -2, Road: -2 }, () => red.playOpening(rival)),
    ]);
    await shows(bob, "Blue: 2/4");
    await shows(ann, "Red: 2/4");
    await ann.until("her hut on the map", () => inkAt(ann, plan.home) === INKS.blue);
  });

  await step("a hut's door opens for its own team only", async () => {
    const { door, outside } = fixtures(plan.home);
    const atDoor = () => ann.position.floored().equals(outside);
    await blue.act("the way out", () => ann.hands.placeOn(door), atDoor);
    await red.standAt(outside);
    await bob.until("Ann's hut", () => readPiece(bob, plan.home) === "blue settlement");
    await red.hear(/^This door opens for team Blue only/, () => bob.hands.placeOn(door));
    await Promise.all([blue.standAt(fixtures(plan.home).inside), red.standAt(fixtures(rival.home).inside)]);
  });

  await step("with the tools from their huts, they harvest and refine", async () => {
    await Promise.all([blue.emptyChest("Wooden hoe"), red.emptyChest("Dull shears")]);
    await Promise.all([ann.inventory.hold("Wooden hoe"), bob.inventory.hold("Dull shears")]);
    const [fields] = hexesOf(tiles, "fields");
    const [first, second] = hexesOf(tiles, "pasture") as [Place, Place];
    await Promise.all([blue.reap(fields), red.shear(first)]);
    await Promise.all([blue.reap(fields), red.shear(second)]);
    await Promise.all([blue.openWorkbench(plan.home), red.openWorkbench(rival.home)]);
    await changing(ann, { Wheat: -2, Bread: 1 }, () => blue.craft("Refine bread"));
    await changing(bob, { Fleece: -2, Wool: 1 }, () => red.craft("Refine wool"));
  });

  await step("a crafted settlement stands only at the end of a crafted road", async () => {
    await blue.openBook();
    await changing(ann, { Plank: -1, Brick: -1, Bread: -1, Wool: -1, Settlement: 1 }, () => blue.craft("Settlement"));
    await blue.hear(/^A settlement must stand on one of your roads/, () => blue.useOn(plan.third, "Settlement"));
    await ann.until("a free corner", () => ann.blockAt(plan.third.marker) === "diamond_block");
    await blue.openBook();
    await changing(ann, { Plank: -1, Brick: -1, Road: 1 }, () => blue.craft("Road"));
    await changing(ann, { Road: -1 }, () => blue.buildRoad(plan.thirdRoad));
    await changing(ann, { Settlement: -1 }, () => blue.settle(plan.third));
    await shows(bob, "Blue: 3/4");
  });

  await step("they trade wool for an ingot", async () => {
    const trade = () => changing(bob, { Wool: 1, Ingot: -1 }, () => blue.trade("wool", red, "ingot"));
    await changing(ann, { Wool: -1, Ingot: 1 }, trade);
  });

  await step("Ann puts an offer to everybody, and Bob takes it", async () => {
    const has = (name: string, lore: string) => () =>
      ann.inventory.menu?.buttons.some((button) => button.name === name && button.lore.includes(lore));
    const swap = async () => {
      await blue.open("Offer to everybody", async () => ann.bot.chat("/set.trade all"));
      const give = () => ann.inventory.press(/^\d+ wooden hoe/, /Click to offer/);
      await blue.act("a hoe on offer", give, has("1 wooden hoe", "Click to take one back"));
      const ask = () => ann.inventory.press(/^Ask for: brick$/);
      await blue.act("a brick asked for", ask, has("1 brick", "Click to ask for one less"));
      await blue.hear(/^You offer everybody/, () => ann.inventory.press(/^Put it to everybody$/));
      await bob.chat.find(/^Ann offers 1 wooden hoe for 1 brick\. \[Accept\]$/);
      await red.hear(/^You traded 1 brick to Ann/, async () => bob.bot.chat("/set.trade #1"));
    };
    await changing(ann, { "Wooden hoe": -1, Brick: 1 }, () => changing(bob, { "Wooden hoe": 1, Brick: -1 }, swap));
  });

  await step("the dice pay what the hexes beside a hut promise", async () => {
    const [, roll, item] = await ann.chat.find(
      /^The dice show (\d+)\. Your chests gain \d+ (plank|brick|ingot|bread|wool)/,
      ann.chat.lines.length,
    );
    const paying = tiles.filter(({ number, terrain }) => `${number}` === roll && YIELDS[terrain] === item);
    const hut = [plan.home, plan.second, plan.third].find((corner) =>
      paying.some(({ hex }) => corner.around(HEXES).includes(hex)),
    );
    assert.ok(hut, `no hut of Ann's gets ${item} for a ${roll}`);
    await blue.standAt(fixtures(hut).inside);
    await blue.openChest();
    await ann.inventory.button(new RegExp(`^\\d+ ${item}`), /Click to take/);
    await ann.inventory.closeMenu();
    await eventually(() => assert.match(ann.hud.sidebar.join("\n"), /^Last roll: \d+\nNext roll in \d:\d\d$/m));
  });

  await step("Bob draws a card and plays it", async () => {
    await red.openBook();
    const card = await red.craft("Development card");
    // A knight beside one of Ann's huts could steal what her city needs.
    const beside = [plan.home, plan.second, plan.third].flatMap((corner) => corner.around(HEXES));
    await red.play(
      card,
      HEXES.filter((hex) => !beside.includes(hex)),
    );
    await ann.chat.find(new RegExp(`^Bob played a ${card.replace(" card", "")}`, "i"));
    await shows(ann, card === "Victory point card" ? "Red: 3/4" : "Red: 2/4");
  });

  await step("a city wins the match", async () => {
    await blue.openWorkbench(plan.home);
    await changing(ann, { Ingot: -3, Bread: -2, City: 1 }, () => blue.craft("City"));
    await blue.upgrade(plan.home);
    await bob.chat.find(/^Team Blue wins with 4 points!$/);
  });

  await step("they go back with their own things and the reward, and the world is deleted", async () => {
    await Promise.all([returnsTo(ann, "world"), returnsTo(bob, "world")]);
    await carries(bob, { bricks: 20 });
    await carries(ann, { diamond: 3, golden_apple: 1 });
    await ann.until("the place where she queued", () => ann.position.distanceTo(queuedAt) < 0.2);
    await until("the world to be deleted", () => !existsSync(folder));
    await bob.ask("/set.top", /^1\. Ann: 1 won of 1$/);
  });
});
