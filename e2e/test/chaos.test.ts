import assert from "node:assert/strict";
import { test } from "node:test";
import { network } from "../chaos/network.ts";
import { Random } from "../chaos/random.ts";
import { RunRecord } from "../chaos/record.ts";
import { singleServer } from "../chaos/single.ts";

const random = new Random("1");

/** A part of `make chaos`, which does not judge how long play takes to resume. */
function survives(name: string, faults: number, part: (record: RunRecord) => Promise<void>): void {
  void test(name, async (t) => {
    const record = new RunRecord(false, (line) => t.diagnostic(line));
    await part(record);
    assert.deepEqual(record.violations, []);
    assert.equal(record.summary().at(-1), `${faults} faults, 0 lost, 0 duplicated`);
  });
}

survives("a server with the built-in NATS loses nothing to faults", 7, (record) => {
  const only = /^sidecar (killed$|frozen)|^sidecar's disk|older world|^messages|panicking/;
  return singleServer(record, random, { nats: "built-in", count: 7, only });
});

survives("a server with an external NATS loses nothing to faults", 4, (record) => {
  const only = /^NATS killed|answers dropped|^server killed|toward the server/;
  return singleServer(record, random, { nats: "external", count: 4, only });
});

survives("two servers on a cluster keep their own games, share ratings, and outlive any node or sidecar", 6, (record) =>
  network(record, random),
);
