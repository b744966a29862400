import assert from "node:assert/strict";
import { NatsNode } from "../harness/nats.ts";
import type { Program } from "../harness/program.ts";
import type { Stage } from "../harness/stage.ts";
import { ChessPlay } from "./chess.ts";
import { freeze } from "./faults.ts";
import type { Random } from "./random.ts";
import type { RunRecord } from "./record.ts";
import { Site } from "./site.ts";
import { Trial } from "./trial.ts";
import { Venue } from "./venue.ts";

const SETTING = "a network of servers";
/** From the fault itself, since nothing is brought back until play has resumed. */
const RESUME_LIMIT_MS = 10_000;

/** Puts two servers on a cluster of three NATS nodes through the loss of each node, and of an active sidecar. */
export function network(record: RunRecord, seed: Random): Promise<void> {
  const random = seed.branch(SETTING);
  return Venue.hold(SETTING, record, async (venue) => {
    const nodes = await NatsNode.start(venue.newStage(), 3);
    const urls = nodes.map(({ url }) => url);
    const open = async (id: string, players: [string, string]) => {
      const site = new Site(venue.newStage(), { id, players, bridgeUrls: urls, sidecarUrls: urls });
      await site.open();
      return new ChessPlay(site, record, players, random.branch(id), [20, 60]);
    };
    // Both name their boards alike and build them in the same place, so that any mixing of their games shows.
    const main = await open("main", ["Ann", "Bob"]);
    const hub = await open("hub", ["Eve", "Fay"]);
    const trial = new Trial(SETTING, [main, hub], record, random, RESUME_LIMIT_MS);
    venue.trial = trial;
    const { site } = main;
    const standBy = async (stage: Stage) => {
      const standby = site.runSidecar(stage);
      await standby.log.find(/Standing by/);
      return standby;
    };
    const standby = await standBy(venue.newStage());
    await trial.begin();
    await trial.playUntil("a win on each server", () => main.won.length > 0 && hub.won.length > 0);

    // Whichever node leads the store is among them.
    for (const node of nodes) {
      await trial.undergo({ name: `NATS node ${node.name} killed`, instant: true, strike: () => kill(node.program) });
      await node.run();
      await Promise.all(nodes.map((each) => each.health()));
    }

    // The lease may have changed hands while NATS had no leader.
    const [active, reserve] = [site.sidecar as Program, standby].sort(
      (a, b) => Number(isActive(b)) - Number(isActive(a)),
    ) as [Program, Program];
    const from = active.log.lines.length;
    let thaw = () => {};
    await trial.undergo({
      name: "active sidecar frozen past its lease",
      instant: true,
      strike: () => {
        thaw = freeze(active.pid);
        return () => {};
      },
    });
    assert.ok(isActive(reserve), "the standby has not taken over");
    await trial.undergo({
      name: "deposed sidecar thawed",
      instant: true,
      strike: () => {
        thaw();
        return () => active.log.find(/Another sidecar has taken over/, from);
      },
    });
    await active.log.find(/Standing by/, from);
    // The successor loads what is in the store, so a write of the deposed sidecar would show now.
    await trial.undergo({ name: "active sidecar killed", instant: true, strike: () => kill(reserve) });
    assert.ok(isActive(active), "the standby has not taken over");

    trial.where = "the end of the network's run";
    for (const { site: each } of [main, hub]) {
      for (const { site: home, won } of [main, hub]) {
        const line = new RegExp(`^\\d+\\. ${home.wiring.players[0]} \\d+ \\(${won.length} won, 0 drawn, 0 lost\\)`);
        await each.server.ask("chess top", line);
      }
    }
  });
}

async function kill(program: Program): Promise<() => void> {
  await program.kill();
  return () => {};
}

function isActive({ log }: Program): boolean {
  return (
    log.lines.findLast((line) => /Waiting for the bridge|Standing by|has taken over/.test(line))?.includes("Waiting") ??
    false
  );
}
