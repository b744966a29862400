import assert from "node:assert/strict";
import { NatsNode } from "../harness/nats.ts";
import type { Program } from "../harness/program.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { ChessPlay } from "./chess.ts";
import { Deployment } from "./deployment.ts";
import { Experiment } from "./experiment.ts";
import { freeze } from "./faults.ts";
import type { Random } from "./random.ts";
import type { RunRecord } from "./record.ts";
import { Testbed } from "./testbed.ts";

const SETTING = "a network of servers";
/** From the fault itself, since nothing is brought back until play has resumed. */
const RESUME_LIMIT_MS = 10_000;

/** Puts two servers on a cluster of three NATS nodes through the loss of each node, and of an active sidecar. */
export function network(record: RunRecord, seed: Random): Promise<void> {
  const random = seed.branch(SETTING);
  return Testbed.hold(SETTING, record, async (testbed) => {
    const nodes = await NatsNode.start(testbed.newSandbox(), 3);
    const urls = nodes.map(({ url }) => url);
    const open = async (id: string, players: [string, string]) => {
      const deployment = new Deployment(testbed.newSandbox(), { id, players, bridgeUrls: urls, sidecarUrls: urls });
      await deployment.open();
      return new ChessPlay(deployment, record, players, random.branch(id), [20, 60]);
    };
    // Both name their boards alike and build them in the same place, so that any mixing of their games shows.
    const main = await open("main", ["Ann", "Bob"]);
    const hub = await open("hub", ["Eve", "Fay"]);
    const experiment = new Experiment(SETTING, [main, hub], record, random, RESUME_LIMIT_MS);
    testbed.experiment = experiment;
    const { deployment } = main;
    const standBy = async (sandbox: Sandbox) => {
      const standby = deployment.runSidecar(sandbox);
      await standby.log.find(/Standing by/);
      return standby;
    };
    const standby = await standBy(testbed.newSandbox());
    await experiment.begin();
    await experiment.playUntil("a win on each server", () => main.won.length > 0 && hub.won.length > 0);

    // Whichever node leads the store is among them.
    for (const node of nodes) {
      await experiment.runFault({
        name: `NATS node ${node.name} killed`,
        instant: true,
        inject: () => kill(node.program),
      });
      await node.run();
      await Promise.all(nodes.map((each) => each.health()));
    }

    // The lease may have changed hands while NATS had no leader.
    const [active, reserve] = [deployment.sidecar as Program, standby].sort(
      (a, b) => Number(isActive(b)) - Number(isActive(a)),
    ) as [Program, Program];
    const from = active.log.lines.length;
    let thaw = () => {};
    await experiment.runFault({
      name: "active sidecar frozen past its lease",
      instant: true,
      inject: () => {
        thaw = freeze(active.pid);
        return () => {};
      },
    });
    assert.ok(isActive(reserve), "the standby has not taken over");
    await experiment.runFault({
      name: "deposed sidecar thawed",
      instant: true,
      inject: () => {
        thaw();
        return () => active.log.find(/Another sidecar has taken over/, from);
      },
    });
    await active.log.find(/Standing by/, from);
    // The successor loads what is in the store, so a write of the deposed sidecar would show now.
    await experiment.runFault({ name: "active sidecar killed", instant: true, inject: () => kill(reserve) });
    assert.ok(isActive(active), "the standby has not taken over");

    experiment.where = "the end of the network's run";
    for (const { deployment: each } of [main, hub]) {
      for (const { deployment: home, won } of [main, hub]) {
        const line = new RegExp(`^\\d+\\. ${home.topology.players[0]} \\d+ \\(${won.length} won, 0 drawn, 0 lost\\)`);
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
