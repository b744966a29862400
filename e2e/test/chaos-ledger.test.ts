import assert from "node:assert/strict";
import { test } from "node:test";
import { Chess } from "chess.js";
import { Vec3 } from "vec3";
import { withAdjourned } from "../chaos/adjourning.ts";
import { Account, type Attempt, checkProgress, checkReward, type State, WHILE_COPIED } from "../chaos/ledger.ts";
import { checkStandIn, readParty } from "../chaos/party.ts";
import { RunRecord } from "../chaos/record.ts";
import { checkMap } from "../chaos/replaced-world.ts";
import { checkPage } from "../chaos/site-reader.ts";
import { checkFinal, readStandings } from "../chaos/tournament.ts";
import { Box } from "../harness/box.ts";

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

const WHOLE = "0 lost, 0 duplicated";

/** The outcome of seeing one state after being told of another. */
const compared = (told: State, seen: State) => outcome(() => new Account(told).settle(seen));

void test("the ledger lets a copy repeat only a reward that was paid while it was being made", () => {
  const paid = "[Server] reward prize Eve";
  const after = (...log: string[]) => outcome(() => checkReward(log, "prize Eve", 1));
  assert.equal(after(paid + WHILE_COPIED), WHOLE);
  assert.equal(after(paid + WHILE_COPIED, paid), WHOLE);
  assert.equal(after(paid + WHILE_COPIED, paid, paid), "0 lost, 1 duplicated");
});

void test("the ledger wants an adjourned game kept once, until it is resumed", () => {
  const [off, on] = [
    { game: "off", position: "any" },
    { game: "on", position: "1. e4" },
  ];
  const kept = { game: "off", adjourned: 1 };
  assert.equal(compared(kept, withAdjourned(off, 1)), WHOLE);
  assert.equal(compared(kept, withAdjourned(off, 0)), "1 lost, 0 duplicated");
  assert.equal(compared(kept, withAdjourned(off, 2)), "0 lost, 1 duplicated");
  assert.equal(compared(on, withAdjourned(on, 1)), "0 lost, 1 duplicated");

  const account = new Account(kept);
  account.attempt({ what: "resumption", after: on, deferrable: true, verdict: () => undefined, onEntry: () => {} });
  account.settle(kept);
  account.settle(on);
  assert.equal(
    outcome(() => account.settle(kept)),
    "1 lost, 0 duplicated",
  );
});

void test("the ledger wants each of a tournament's games scored once, and its result recorded once", () => {
  const row = (name: string, points: number, won: number, lost: number) =>
    `1. ${name}, ${points} points (won ${won}, drew 0, lost ${lost}; Buchholz 3)`;
  const open = (wins: number) => readStandings(`Tournament cup2. A Swiss\n${row("Eve", wins, wins, 0)}`);
  assert.deepEqual(open(1), { tournament: "cup2", started: 1, "Eve's entries": 1, "Eve's wins": 1 });
  assert.equal(compared(open(1), open(0)), "1 lost, 0 duplicated");
  assert.equal(compared(open(1), open(2)), "0 lost, 1 duplicated");

  const ended = (number: number, last: number) =>
    [`Tournament ${number}, cup2, ended on`, row("Eve", 3, 2, 0), row("Fay", 2, 1, 1), row("Ivy", last, 0, 2)].join(
      "\n",
    );
  assert.equal(checkFinal(ended(2, 1), 2), 2);
  assert.throws(() => checkFinal(ended(3, 1), 2), /1 duplicated/);
  assert.throws(() => checkFinal(ended(1, 1), 2), /1 lost/);
  assert.throws(() => checkFinal(ended(2, 2), 2), /Ivy 2/);
});

void test("the ledger wants a party kept, and a stand-in with just its team's settlements", () => {
  const party = "Your party:\nGus (leader)\nHal (offline)";
  const read = (list: string, blue: string) =>
    readParty(`${list}\nMatches: 1/3\nsettlers_2: running\n  Blue: 1 point (${blue})\n  White: 0 points (white_bot)`);
  const { state, points } = read(party, "Hal, blue_bot");
  assert.deepEqual([state, points], [{ party: "Gus, Hal", Blue: "Hal, blue_bot" }, 1]);
  assert.equal(compared(state, read("You are not in a party.", "Hal, blue_bot").state), "1 lost, 0 duplicated");
  assert.equal(compared(state, read(party, "Hal").state), "1 lost, 0 duplicated");
  checkStandIn(2, 1);
  assert.throws(() => checkStandIn(1, 2), /1 lost/);
  assert.throws(() => checkStandIn(3, 2), /1 duplicated/);
});

void test("the ledger wants the website's stream open, and showing the game as it stands", () => {
  const kings = (x: number) =>
    `data: <g class="chess-pieces"><use href="p.svg#bK" x="0" y="0"/><use href="p.svg#wK" x="${x}" y="700"/></g>`;
  const game = new Chess("k7/8/8/8/8/8/8/K7 w - - 0 1");
  assert.equal(checkPage(kings(0), game), true);
  assert.throws(() => checkPage(undefined, undefined), /has not come back/);
  for (const stale of [kings(100), kings(0) + kings(0), "data: Nobody is playing"]) {
    assert.throws(() => checkPage(stale, game), /the website shows/);
  }
  assert.throws(() => checkPage(kings(0), undefined), /the website shows/);
});

void test("the ledger wants another map left as it was built", () => {
  const site = new Box(new Vec3(0, 0, 0), new Vec3(0, 2, 0));
  const after = (...column: string[]) => outcome(() => checkMap(({ y }) => column[y], site, [new Vec3(0, 1, 0)]));
  assert.equal(after("grass_block", "bricks", "air"), WHOLE);
  assert.equal(after("grass_block", "air", "air"), "1 lost, 0 duplicated");
  assert.equal(after("sandstone", "bricks", "glass"), "0 lost, 2 duplicated");
});

void test("the ledger fails a play that makes no progress", () => {
  checkProgress("a wait", 40, 40);
  assert.throws(() => checkProgress("a wait", 41, 40), /stuck at a wait through 41 faults/);
});
