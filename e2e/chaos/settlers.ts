import assert from "node:assert/strict";
import type { Client } from "../harness/client.ts";
import { Neighbour } from "../harness/neighbour.ts";
import { Activity, type Step } from "./activity.ts";
import type { Deployment } from "./deployment.ts";
import { Account, checkCount, checkReward, type State } from "./ledger.ts";
import type { RunRecord } from "./record.ts";
import { Script } from "./script.ts";

const NAMES: [string, string] = ["Cat", "Dan"];
const AT_HOME: State = { "Cat's diamond": 3, "Dan's bricks": 20 };
const LANDED: State = { match: "running", ...kitOf("Cat"), ...kitOf("Dan") };

/** Two players who queue with things of their own, play a {@link Script} to Cat's victory, and get them back. */
export class SettlersPlay extends Activity {
  private script: Script | undefined;
  private queue = "";
  private celebrating = false;

  constructor(deployment: Deployment, record: RunRecord) {
    super(deployment, record, NAMES, AT_HOME);
  }

  async begin(): Promise<void> {
    await this.deployment.server.ask("give Cat diamond 3", /^Gave/);
    await this.deployment.server.ask("give Dan bricks 20", /^Gave/);
  }

  protected async observe(): Promise<State> {
    const status = (await this.ask(this.players[0], "/set.status")).join("\n");
    const match = readMatch(status, "without bots");
    const phase = /^settlers_\d+: (\w+)/.exec(match)?.[1];
    this.queue = /^Queue: .*/m.exec(status)?.[0] ?? "";
    this.celebrating = phase === "over";
    if (this.celebrating) {
      return AT_HOME;
    }
    // Tokens follow the scene by a tick.
    await Promise.all(this.players.map((client) => client.roundTrip()));
    const points = [...match.matchAll(/: ([1-9]\d*) points? \((\w+)\)/g)].map(([, n, name]) => [
      `${name}'s points`,
      Number(n),
    ]);
    return { ...(phase && { match: phase }), ...Object.fromEntries([...points, ...this.players.flatMap(carried)]) };
  }

  protected async next(): Promise<Step | undefined> {
    const { state } = this.account;
    if (this.script) {
      return this.script.next(state);
    }
    if (this.celebrating || !this.isPaid()) {
      return undefined;
    }
    // Whoever is thrown off the server leaves the queue, so it is not in the account.
    const [actor, other] = this.players.filter(({ name }) => !this.queue.includes(name)) as [Client, Client?];
    const step = {
      what: "queueing",
      actor,
      send: "/set.q",
      confirmation: /^You joined the queue/,
    };
    if (other) {
      return {
        ...step,
        onEntry: () => {
          this.queue += actor.name;
        },
      };
    }
    return {
      ...step,
      kind: "island built",
      moment: "an island in mid-build",
      after: LANDED,
      onEntry: () => {
        this.script = new Script(this.deployment, NAMES, {
          after: AT_HOME,
          onEntry: () => {
            [this.script, this.celebrating] = [undefined, true];
            this.laps++;
          },
        });
      },
    };
  }

  protected async inspect(): Promise<void> {
    const top = (await this.ask(this.players[0], "/set.top")).join("\n");
    assert.match(top, /Cat: \d+ won|^No match has been finished/m);
    checkCount("Cat's recorded wins", Number(/Cat: (\d+) won/.exec(top)?.[1] ?? 0), this.laps);
    if (this.celebrating) {
      return;
    }
    this.checkReward();
    for (const { name, world } of this.players) {
      assert.match(`${world}`, this.script ? /^settlers_\d+$/ : /^world$/, `${name} is in ${world}`);
    }
    await this.script?.inspect();
    if (this.script && this.deployment.topology.full) {
      const neighbour = new Neighbour(this.deployment.server);
      const kept: State = {};
      for (const { name } of this.players) {
        for (const [item, count] of Object.entries(await neighbour.stored({ name }, "world"))) {
          kept[`${name}'s ${item}`] = count;
        }
      }
      new Account(AT_HOME).settle(kept);
    }
  }

  private checkReward(): void {
    checkReward(this.deployment.sandbox.printed, "settlers Cat", this.laps);
  }

  /** A reward waits while its player's things are put away, so the next match would hide one that is lost. */
  private isPaid(): boolean {
    try {
      this.checkReward();
      return true;
    } catch {
      return false;
    }
  }
}

/** One match's lines from the answer to `/set.status`, or none. */
export function readMatch(status: string, which: "with bots" | "without bots"): string {
  const matches = status.split(/^(?=settlers_\d+: )/m).slice(1);
  const listed = /^Matches: (\d+)/m.exec(status)?.[1];
  assert.ok(listed === `${matches.length}`, `a match is starting or closing: ${status}`);
  const found = matches.filter((lines) => /^ .*_bot\)$/m.test(lines) === (which === "with bots"));
  checkCount(`matches ${which}`, Math.max(found.length, 1), 1);
  return found[0] ?? "";
}

/** What everybody has in a match. */
export function kitOf(name: string): State {
  return Object.fromEntries(["Crafting", "Island map", "tunic", "leggings"].map((item) => [`${name}'s ${item}`, 1]));
}

export function carried({ name, inventory }: Client): [string, number][] {
  return Object.entries(inventory.tally).map(([item, count]) => [
    `${name}'s ${item.replace(/^\w+ (?=tunic|leggings)/, "")}`,
    count,
  ]);
}
