import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import type { Client } from "../harness/client.ts";
import { KIT, Neighbour, WILDS } from "../harness/neighbour.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";

const FULL_HEALTH = 20;

function carries(client: Client, items: Record<string, number>): Promise<void> {
  return eventually(() => assert.deepEqual(client.inventory.tally, items));
}

scenario("the standalone server is as dangerous as a survival server", async (sandbox, step) => {
  const server = await sandbox.startServer({ sidecar: false });
  const ann = await sandbox.join(server, "Ann");
  const bob = await sandbox.join(server, "Bob");

  await step("a fall of ten blocks takes seven points of health", async () => {
    const healths: number[] = [];
    ann.bot.on("health", () => void healths.push(ann.bot.health));
    await server.ask("tp Ann 0 74 0", /^Teleported/);
    assert.equal(await ann.until("the landing", () => healths.find((health) => health < FULL_HEALTH)), 13);
  });

  await step("a longer one kills, and another player picks up what was carried", async () => {
    await server.ask("give Ann diamond 3", /^Gave/);
    await server.ask("tp Ann 20 100 20", /^Teleported/);
    await bob.chat.find(/^Ann (hit the ground|fell)/);
    await carries(ann, {});
    await server.teleport(bob, new Vec3(20.5, 64, 20.5));
    await carries(bob, { diamond: 3 });
  });

  await step("lava burns", async () => {
    await server.setBlock(new Vec3(20, 64, 20), "lava");
    await ann.chat.find(/^Bob tried to swim in lava/);
  });
});

scenario("the neighbour does what other plugins do", async (sandbox, step) => {
  const start = () => sandbox.startServer({ sidecar: false, neighbour: true });
  let server = await start();
  let neighbour = new Neighbour(server);
  let ann = await sandbox.join(server, "Ann");
  const bob = await sandbox.join(server, "Bob");

  await step("each world has its own inventory", async () => {
    await server.ask("give Ann diamond 3", /^Gave/);
    assert.ok(await neighbour.send(ann, WILDS));
    await carries(ann, {});
    await ann.ask("/kit", /^Kit received/);
    await carries(ann, KIT);
    await ann.ask("/home", /^Teleport done/);
    await carries(ann, { diamond: 3 });
    assert.deepEqual(await neighbour.stored(ann, WILDS), KIT);
  });

  await step("so has each game mode, when that is asked for", async () => {
    await neighbour.swapByMode();
    await server.ask("gamemode creative Ann", /^Set/);
    await carries(ann, {});
    await server.ask("gamemode survival Ann", /^Set/);
    await carries(ann, { diamond: 3 });
  });

  await step("teleports are refused in either direction, and allowed again", async () => {
    await neighbour.refuse("into", WILDS);
    assert.equal(await neighbour.send(bob, WILDS), false);
    await neighbour.allow();
    assert.ok(await neighbour.send(bob, WILDS));
    await neighbour.refuse("from", WILDS);
    await ann.ask("/tpahere Bob", /^Teleport refused/);
    await neighbour.allow();
    await ann.ask("/tpahere Bob", /^Teleport done/);
    await bob.until("the main world", () => bob.world === "world");
  });

  await step("what one sells, another buys", async () => {
    await bob.ask("/kit", /^Kit received/);
    await bob.inventory.hold("cookie");
    await bob.ask("/sell", /^Sold cookie/);
    await ann.ask("/buy", /^Bought cookie/);
    await carries(bob, { golden_shovel: 1 });
    await carries(ann, { diamond: 3, cookie: 8 });
  });

  await step("players fly and vanish", async () => {
    await bob.ask("/fly", /^Flight on/);
    await bob.until("leave to fly", () => bob.flight.allowed);
    const seesBob = () => Object.values(ann.bot.entities).some(({ username }) => username === "Bob");
    await ann.until("Bob", seesBob);
    await bob.ask("/vanish", /^Vanish on/);
    await ann.until("Bob to vanish", () => !seesBob());
  });

  await step("after a crash it swaps at login, since its file is newer than the player's", async () => {
    await server.ask("save-all", /^Saved/);
    await server.ask("give Ann emerald", /^Gave/);
    await neighbour.crashAt("world", () => neighbour.send(ann, WILDS).catch(() => {}));
    server = await start();
    neighbour = new Neighbour(server);
    ann = await sandbox.join(server, "Ann");
    assert.equal(ann.world, "world");
    await carries(ann, { diamond: 3, cookie: 8, emerald: 1 });
    assert.deepEqual(await neighbour.stored(ann, WILDS), { diamond: 3, cookie: 8 });
  });
});
