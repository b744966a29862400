import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { scenario } from "../harness/scenario.ts";
import { START_PATIENCE_MS } from "../harness/server.ts";
import { eventually } from "../harness/wait.ts";
import { CORNERS, EDGES, HEXES, type Place } from "../settlers/island.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { Settler } from "../settlers/settler.ts";

const TEMPLATE = "settlers_template";
const WAYS = [new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1)];

scenario("a match is played on a template that a builder has edited", async (sandbox, step) => {
  sandbox.configure({ settlers: { ...SHORT_MATCH, resource_timer: 3600 } });
  let server = await sandbox.startServer({ operators: ["Ann"] });

  await step("the template is finished though the server is killed as it starts on it", async () => {
    await server.askSidecar("set.template status", /^There is no template/);
    await server.ask("set.template create", /^Making the world settlers_template/);
    await server.program.kill();
    server = await sandbox.startServer({ operators: ["Ann"] });
    await server.askSidecar("set.template status", /^The template is/);
    await eventually(async () => {
      const [, state] = await server.ask("set.template status", /^The template is (ready|being made)/);
      assert.equal(state, "ready");
    }, START_PATIENCE_MS);
    await server.ask("set.template create", /never overwritten/);
  });

  const ann = await sandbox.join(server, "Ann");
  const blue = new Settler(server, ann, "blue");
  let camp = new Vec3(0, 0, 0);
  let port = EDGES[0] as Place;
  let seaward = camp;
  /** A block on the line of the pier. */
  const along = (blocks: number) => port.marker.plus(seaward.scaled(blocks));

  await step("a builder goes there, builds in the camp, takes a plank from a pier, and comes back", async () => {
    const home = ann.position.clone();
    await ann.ask("/set.template edit", /^You are in the template/);
    await ann.until(
      "the camp",
      () => ann.world === TEMPLATE && ann.blockAt(ann.position.offset(0, -1, 0)) === "blue_wool",
    );
    camp = ann.position.floored();
    await server.ask("gamemode creative Ann", /Creative/);
    await server.ask("give Ann gold_block 1", /^Gave/);
    await ann.hands.hold("gold_block");
    await ann.hands.placeOn(camp.offset(-2, -1, 0));
    await ann.until("her block", () => ann.blockAt(camp.offset(-2, 0, 0)) === "gold_block");

    const coast = EDGES.filter((edge) => edge.around(HEXES).length === 1);
    const distance = ({ marker }: Place) => marker.distanceTo(camp);
    for (port of coast.sort((a, b) => distance(a) - distance(b))) {
      await blue.standAt(port.marker.offset(0, 1, 0));
      const beside = (way: Vec3) => ann.blockAt(port.marker.plus(way.scaled(4)));
      await ann.until("the chunks around", () => WAYS.every(beside));
      const way = WAYS.find((each) => beside(each) === "spruce_planks");
      if (way) {
        seaward = way;
        break;
      }
    }
    await blue.standAt(along(2).offset(0, 1, 0));
    await ann.hands.dig(along(4));
    await ann.until("the gap", () => ann.blockAt(along(4)) === "air");

    ann.bot.chat("/set.template leave");
    await ann.until("home", () => ann.world === "world" && ann.position.distanceTo(home) < 1);
  });

  await step("the next match has her edits, lands her in the camp, and has its port at that pier", async () => {
    await begin(blue);
    assert.deepEqual(ann.position.floored(), camp);
    await ann.until("her block", () => ann.blockAt(camp.offset(-2, 0, 0)) === "gold_block");
    await blue.emptyChest("Settlement");

    await blue.standAt(port.marker.offset(0, 1, 0));
    await ann.until("the edge's marker", () => ann.blockAt(port.marker) === "emerald_block");
    await ann.until("the gap", () => ann.blockAt(along(4)) === "air" && ann.blockAt(along(5)) === "spruce_planks");
    await ann.until("the port's label", () =>
      ann.bot.nearestEntity(({ name, position }) => name === "text_display" && position.xzDistanceTo(along(10)) < 1),
    );
    const [corner] = port.around(CORNERS) as [Place];
    await blue.settle(corner);
  });
});
