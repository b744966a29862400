import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { scenario } from "../harness/scenario.ts";
import type { Server } from "../harness/server.ts";
import { until } from "../harness/wait.ts";
import { fixtures, HEXES, type Place, planOpening } from "../settlers/island.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { carries, changing, returnsTo, shows } from "../settlers/oracle.ts";
import { readPiece } from "../settlers/reading.ts";
import { Settler } from "../settlers/settler.ts";

scenario("a match outlives its sidecar and its server", async (sandbox, step) => {
  sandbox.configure({ settlers: { ...SHORT_MATCH, points_to_win: 3 } });
  const plan = planOpening(HEXES);
  const rival = planOpening(HEXES, plan);
  const gather = async (server: Server) => {
    const [ann, bob] = await Promise.all([sandbox.join(server, "Ann"), sandbox.join(server, "Bob")]);
    return [new Settler(server, ann, "blue"), new Settler(server, bob, "red")] as const;
  };
  const sees = async (settler: Settler, place: Place, piece: string) => {
    await settler.standAt(place.marker.offset(0, 1, 0));
    await settler.client.until(`a ${piece}`, () => readPiece(settler.client, place) === piece);
  };

  let server = await sandbox.startServer({ sidecar: false });
  const sidecar = await sandbox.startSidecar(server);
  let [blue, red] = await gather(server);
  await server.ask("give Ann diamond 3", /^Gave/);
  await begin(blue, red);
  await Promise.all([blue.emptyChest("Settlement"), red.emptyChest("Settlement")]);
  await blue.settle(plan.home);

  await step("with the sidecar killed, players are told, and nothing is built or broken", async () => {
    const { chat, hud, hands } = blue.client;
    await chat.after(() => sidecar.kill(), /^Your game is paused/);
    await changing(blue.client, {}, async () => {
      await hud.hints.after(() => blue.useOn(plan.homeRoad, "Road"), /^Parlor's games are not available/);
    });
    await blue.standAt(fixtures(plan.home).inside);
    await hands.dig(plan.home.marker);
    await red.standAt(fixtures(plan.home).outside);
    await red.client.until("Ann's hut", () => readPiece(red.client, plan.home) === "blue settlement");
    await red.client.until("no road", () => red.client.blockAt(plan.homeRoad.marker) === "emerald_block");
  });

  await step("with a new sidecar, building goes on", async () => {
    await blue.client.chat.after(() => sandbox.startSidecar(server), /^Parlor is back/);
    await changing(blue.client, { Road: -1 }, () => blue.buildRoad(plan.homeRoad));
  });

  await step("a server that is killed some moves after it saved gives back the items and the island", async () => {
    await server.ask("save-all", /^Saved the game/);
    await changing(blue.client, { Settlement: -1 }, () => blue.settle(plan.second));
    await changing(red.client, { Settlement: -1 }, () => red.settle(rival.home));
    await blue.openBook();
    await changing(blue.client, { Plank: -1, Brick: -1, Road: 1 }, () => blue.craft("Road"));
    const [anns, bobs] = [blue.client.inventory.tally, red.client.inventory.tally];
    await server.program.kill();

    server = await sandbox.startServer({ sidecar: false });
    [blue, red] = await gather(server);
    await Promise.all([carries(blue.client, anns), carries(red.client, bobs)]);
    await Promise.all([shows(blue.client, "Red: 1/3"), shows(red.client, "Blue: 2/3")]);
    assert.equal(blue.client.world, "settlers_1");
    await sees(red, plan.home, "blue settlement");
    await sees(red, plan.homeRoad, "blue road");
    await sees(red, plan.second, "blue settlement");
    await sees(blue, rival.home, "red settlement");
  });

  await step("the match is played out, and Ann has her own things again", async () => {
    await blue.buildRoad(plan.secondRoad);
    await blue.buildRoad(plan.thirdRoad);
    await blue.openBook();
    await blue.craft("Settlement");
    await blue.settle(plan.third);
    await red.client.chat.find(/^Team Blue wins with 3 points!$/);
    await Promise.all([returnsTo(blue.client, "world"), returnsTo(red.client, "world")]);
    await Promise.all([carries(blue.client, { diamond: 3 }), carries(red.client, {})]);
    await until("the world to be deleted", () => !existsSync(join(sandbox.data, "worlds/settlers_1")));
  });
});
