import assert from "node:assert/strict";
import { BenchServer, compile } from "../bench/server.ts";
import { scenario } from "../harness/scenario.ts";
import { eventually } from "../harness/wait.ts";
import { HEXES, planOpening } from "../settlers/island.ts";
import { begin, SHORT_MATCH } from "../settlers/match.ts";
import { carries, returnsTo } from "../settlers/oracle.ts";
import { Settler } from "../settlers/settler.ts";
import { takeCensus } from "../soak/census.ts";

/** `make soak` plays 100. */
const MATCHES = Number(process.env.PARLOR_SOAK_MATCHES ?? 2);
/** These fill the caches, and make the files that any used server has. */
const WARM_UPS = 2;
/** How much a count may have grown. */
const SLACK: Record<string, number> = {
  // Code that has been compiled or first run since takes some heap, and pools vary.
  serverHeapMB: 4,
  threads: 4,
  sidecarSmallObjectsMB: 1,
  sidecarHeapMB: 2,
};

scenario(`${MATCHES} matches in a row leave nothing behind but their results`, async (sandbox) => {
  sandbox.configure({ settlers: { ...SHORT_MATCH, bots: true, points_to_win: 1, robber_mobs: 2 } });
  compile();
  const server = await BenchServer.start(sandbox);
  const ann = await sandbox.join(server, "Ann");
  await server.ask("give Ann diamond 3", /^Gave/);
  await server.ask("save-all flush", /^Saved/);
  const maps = new Set<number>();
  ann.bot._client.on("map", ({ itemDamage: id }: { itemDamage: number }) => void maps.add(id));
  const blue = new Settler(server, ann, "blue");
  const play = async (matches: number) => {
    for (let match = 0; match < matches; match++) {
      await begin(blue);
      await blue.emptyChest("Settlement");
      await blue.hear(/^Team \w+ wins/, () => blue.useOn(planOpening(HEXES).home, "Settlement"));
      await returnsTo(ann, "world");
      await carries(ann, { diamond: 3 });
    }
  };

  await play(WARM_UPS);
  const before = await eventually(async () => {
    const census = await takeCensus(sandbox, server);
    assert.ok(!`${census.files}${census.saved}`.match(/settlers_\d/), "the last match is still there");
    assert.ok(!census.files.some((file) => /\.(new|tmp)/.test(file)), "a file is being written");
    return census;
  });
  await play(MATCHES);

  const after = await eventually(async () => {
    const census = await takeCensus(sandbox, server);
    assert.deepEqual([census.files, census.saved], [before.files, before.saved]);
    for (const [what, first] of Object.entries(before.counts)) {
      const last = census.counts[what] ?? NaN;
      assert.ok(last <= first + (SLACK[what] ?? 0), `${what} went from ${first} to ${last}`);
    }
    return census;
  });
  assert.equal(maps.size, 1);
  await server.ask("set.top", new RegExp(`Ann: ${WARM_UPS + MATCHES} won`));
  console.table(
    Object.fromEntries(
      Object.entries({ before, after }).map(([when, { counts, files, saved }]) => [
        when,
        { ...counts, files: files.length, saved: saved.length },
      ]),
    ),
  );
});
