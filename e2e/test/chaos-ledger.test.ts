import assert from "node:assert/strict";
import { test } from "node:test";
import { Account, type Attempt, checkReward, type State } from "../chaos/ledger.ts";
import { RunRecord } from "../chaos/record.ts";

const START = { plank: 2 };
const CRAFTED = { plank: 1, road: 1 };
const BUILT = { plank: 1 };

/** The last line of a run that makes one check. */
function outcome(check: () => void): string | undefined {
  const record = new RunRecord(false, () => {});
  try {
    check();
  } catch (failure) {
    record.violate("the test", failure);
  }
  return record.summary().at(-1)?.replace("0 faults, ", "");
}

const SITUATIONS: [string, ReturnType<Attempt["verdict"]>, State, string][] = [
  ["a confirmed build is there", "confirmed", BUILT, "0 lost, 0 duplicated"],
  ["a confirmed build is gone", "confirmed", CRAFTED, "1 lost, 0 duplicated"],
  ["the craft before it is gone too", "confirmed", START, "2 lost, 0 duplicated"],
  ["an unanswered build is there", undefined, BUILT, "0 lost, 0 duplicated"],
  ["an unanswered build is not", undefined, CRAFTED, "0 lost, 0 duplicated"],
  ["a denied build is not there", "denied", CRAFTED, "0 lost, 0 duplicated"],
  ["a denied build is", "denied", BUILT, "0 lost, 1 duplicated"],
  ["there are roads from nowhere", undefined, { plank: 1, road: 3 }, "0 lost, 2 duplicated"],
  ["a plank has vanished", undefined, { road: 1 }, "1 lost, 0 duplicated"],
];

for (const [name, verdict, seen, expected] of SITUATIONS) {
  void test(`the ledger finds ${expected} when ${name}`, () => {
    const account = new Account(START);
    account.attempt({ what: "craft", after: CRAFTED, verdict: () => "confirmed", onEntry: () => {} });
    account.enter();
    account.attempt({ what: "build", after: BUILT, verdict: () => verdict, onEntry: () => {} });
    assert.equal(
      outcome(() => account.settle(seen)),
      expected,
    );
  });
}

void test("the ledger wants a reward once, unless it is in doubt", () => {
  const paid = "[Server] reward park1 Ann";
  const doubt = "WARN bridge - The server stopped around /say reward park1 Ann, which may or may not have run";
  const after = (...log: string[]) => outcome(() => checkReward(log, "park1 Ann", 1));
  assert.equal(after(), "1 lost, 0 duplicated");
  assert.equal(after(paid, paid), "0 lost, 1 duplicated");
  assert.equal(after(paid, doubt, paid), "0 lost, 1 duplicated");
  for (const log of [[paid], [doubt], [paid, doubt]]) {
    assert.equal(after(...log), "0 lost, 0 duplicated");
  }
});
