import assert from "node:assert/strict";
import { NatsNode } from "../harness/nats.ts";
import type { Activity } from "./activity.ts";
import { AdjourningPlay } from "./adjourning.ts";
import { ChessPlay } from "./chess.ts";
import { copiedFolder } from "./copied-folder.ts";
import { builtInPort, Deployment } from "./deployment.ts";
import { Experiment } from "./experiment.ts";
import { builtInFaults, externalFaults, type Fault, serverFaults } from "./faults.ts";
import { PARTY, PartyPlay } from "./party.ts";
import type { Random } from "./random.ts";
import type { RunRecord } from "./record.ts";
import { Relay } from "./relay.ts";
import { replacedWorld } from "./replaced-world.ts";
import { SettlersPlay } from "./settlers.ts";
import { SiteReader } from "./site-reader.ts";
import { Testbed } from "./testbed.ts";
import { ENTRANTS, TournamentPlay } from "./tournament.ts";

const RESUME_LIMIT_MS = 5000;

export interface Plan {
  nats: "built-in" | "external";
  count: number;
  /** Which faults to deal. Each comes once, in a random order, before any comes again. */
  only: RegExp;
  /**
   * Adds an adjourned game, a tournament, a party with a stand-in, the neighbour, a reader of the website, and the
   * faults that put other files in the server's folder.
   */
  full?: boolean;
}

/** Puts one server, with a game of chess and a match of Settlers, through faults. */
export function singleServer(record: RunRecord, seed: Random, { nats, count, only, full }: Plan): Promise<void> {
  const setting = `${nats} NATS`;
  const random = seed.branch(setting);
  return Testbed.hold(setting, record, async (testbed) => {
    const { deployment, faults } = await assemble(testbed, nats, random.branch("faults"), full);
    const Play = full ? AdjourningPlay : ChessPlay;
    const chess = new Play(deployment, record, ["Ann", "Bob"], random.branch("chess"), full ? [20, 60] : [40, 120]);
    const activities: Activity[] = [chess, new SettlersPlay(deployment, record)];
    const onlookers = [];
    if (chess instanceof AdjourningPlay) {
      const tournament = new TournamentPlay(chess, record, random.branch("tournament"));
      activities.push(tournament, new PartyPlay(deployment, record));
      const reader = new SiteReader(deployment.site, record, () => chess.live ?? tournament.live);
      testbed.connections.push(reader);
      onlookers.push(reader);
      faults.push(
        copiedFolder(deployment, random.branch("copies")),
        await replacedWorld(chess, testbed.newSandbox(), record),
      );
    }
    const experiment = new Experiment(setting, activities, record, random, RESUME_LIMIT_MS);
    experiment.onlookers.push(...onlookers);
    testbed.experiment = experiment;
    await experiment.begin();
    const deck = faults.filter(({ name }) => only.test(name));
    assert.ok(deck.length > 0, `no fault matches ${only}; there are: ${faults.map(({ name }) => name).join("; ")}`);
    const dealer = random.branch("deck");
    const schedule = Array.from({ length: Math.ceil(count / deck.length) }, () => dealer.shuffled(deck)).flat();
    for (const fault of schedule.slice(0, count)) {
      await experiment.runFault(fault);
    }
    if (full) {
      await experiment.finish();
    }
  });
}

export async function assemble(
  testbed: Testbed,
  nats: Plan["nats"],
  random: Random,
  full = false,
): Promise<{ deployment: Deployment; faults: Fault[] }> {
  const sandbox = testbed.newSandbox();
  const [node] = nats === "external" ? await NatsNode.start(sandbox, 1) : [];
  const port = () => node?.port ?? builtInPort(sandbox);
  const [link, storeLink] = await Promise.all([Relay.start(port), Relay.start(port)]);
  testbed.connections.push(link, storeLink);
  const players = ["Ann", "Bob", "Cat", "Dan"];
  const deployment = new Deployment(sandbox, {
    id: "main",
    players,
    full,
    ...(full && {
      players: [...players, ...ENTRANTS, ...PARTY],
      operators: ["Ann", ENTRANTS[0], PARTY[0]],
    }),
    bridgeUrls: [link.url],
    sidecarUrls: node && [storeLink.url],
  });
  await deployment.open();
  const particular = node ? externalFaults(deployment, node, storeLink, random) : builtInFaults(deployment);
  return { deployment, faults: [...serverFaults(deployment, link, random), ...particular] };
}
