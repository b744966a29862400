import assert from "node:assert/strict";
import { NatsNode } from "../harness/nats.ts";
import { ChessPlay } from "./chess.ts";
import { builtInPort, Deployment } from "./deployment.ts";
import { Experiment } from "./experiment.ts";
import { builtInFaults, externalFaults, type Fault, serverFaults } from "./faults.ts";
import type { Random } from "./random.ts";
import type { RunRecord } from "./record.ts";
import { Relay } from "./relay.ts";
import { SettlersPlay } from "./settlers.ts";
import { Testbed } from "./testbed.ts";

const RESUME_LIMIT_MS = 5000;

export interface Plan {
  nats: "built-in" | "external";
  count: number;
  /** Which faults to deal. Each comes once, in a random order, before any comes again. */
  only: RegExp;
}

/** Puts one server, with a game of chess and a match of Settlers, through faults. */
export function singleServer(record: RunRecord, seed: Random, { nats, count, only }: Plan): Promise<void> {
  const setting = `${nats} NATS`;
  const random = seed.branch(setting);
  return Testbed.hold(setting, record, async (testbed) => {
    const { deployment, faults } = await assemble(testbed, nats, random.branch("faults"));
    const chess = new ChessPlay(deployment, record, ["Ann", "Bob"], random.branch("chess"), [40, 120]);
    const experiment = new Experiment(
      setting,
      [chess, new SettlersPlay(deployment, record)],
      record,
      random,
      RESUME_LIMIT_MS,
    );
    testbed.experiment = experiment;
    await experiment.begin();
    const deck = faults.filter(({ name }) => only.test(name));
    assert.ok(deck.length > 0, `no fault matches ${only}; there are: ${faults.map(({ name }) => name).join("; ")}`);
    const dealer = random.branch("deck");
    const schedule = Array.from({ length: Math.ceil(count / deck.length) }, () => dealer.shuffled(deck)).flat();
    for (const fault of schedule.slice(0, count)) {
      await experiment.runFault(fault);
    }
  });
}

export async function assemble(
  testbed: Testbed,
  nats: Plan["nats"],
  random: Random,
): Promise<{ deployment: Deployment; faults: Fault[] }> {
  const sandbox = testbed.newSandbox();
  const [node] = nats === "external" ? await NatsNode.start(sandbox, 1) : [];
  const port = () => node?.port ?? builtInPort(sandbox);
  const [link, storeLink] = await Promise.all([Relay.start(port), Relay.start(port)]);
  testbed.relays.push(link, storeLink);
  const players = ["Ann", "Bob", "Cat", "Dan"];
  const deployment = new Deployment(sandbox, {
    id: "main",
    players,
    bridgeUrls: [link.url],
    sidecarUrls: node && [storeLink.url],
  });
  await deployment.open();
  const particular = node ? externalFaults(deployment, node, storeLink, random) : builtInFaults(deployment);
  return { deployment, faults: [...serverFaults(deployment, link, random), ...particular] };
}
