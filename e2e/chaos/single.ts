import assert from "node:assert/strict";
import { NatsNode } from "../harness/nats.ts";
import { ChessPlay } from "./chess.ts";
import { builtInFaults, externalFaults, type Fault, serverFaults } from "./faults.ts";
import type { Random } from "./random.ts";
import type { RunRecord } from "./record.ts";
import { Relay } from "./relay.ts";
import { SettlersPlay } from "./settlers.ts";
import { builtInPort, Site } from "./site.ts";
import { Trial } from "./trial.ts";
import { Venue } from "./venue.ts";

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
  return Venue.hold(setting, record, async (venue) => {
    const { site, faults } = await assemble(venue, nats, random.branch("faults"));
    const chess = new ChessPlay(site, record, ["Ann", "Bob"], random.branch("chess"), [40, 120]);
    const trial = new Trial(setting, [chess, new SettlersPlay(site, record)], record, random, RESUME_LIMIT_MS);
    venue.trial = trial;
    await trial.begin();
    const deck = faults.filter(({ name }) => only.test(name));
    assert.ok(deck.length > 0, `no fault matches ${only}; there are: ${faults.map(({ name }) => name).join("; ")}`);
    const dealer = random.branch("deck");
    const schedule = Array.from({ length: Math.ceil(count / deck.length) }, () => dealer.shuffled(deck)).flat();
    for (const fault of schedule.slice(0, count)) {
      await trial.undergo(fault);
    }
  });
}

export async function assemble(
  venue: Venue,
  nats: Plan["nats"],
  random: Random,
): Promise<{ site: Site; faults: Fault[] }> {
  const stage = venue.newStage();
  const [node] = nats === "external" ? await NatsNode.start(stage, 1) : [];
  const port = () => node?.port ?? builtInPort(stage);
  const [link, storeLink] = await Promise.all([Relay.start(port), Relay.start(port)]);
  venue.relays.push(link, storeLink);
  const players = ["Ann", "Bob", "Cat", "Dan"];
  const site = new Site(stage, { id: "main", players, bridgeUrls: [link.url], sidecarUrls: node && [storeLink.url] });
  await site.open();
  const particular = node ? externalFaults(site, node, storeLink, random) : builtInFaults(site);
  return { site, faults: [...serverFaults(site, link, random), ...particular] };
}
