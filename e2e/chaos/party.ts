import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Activity, type Step } from "./activity.ts";
import type { Deployment } from "./deployment.ts";
import { checkCount, type State } from "./ledger.ts";
import type { RunRecord } from "./record.ts";
import { towardLoot } from "./script.ts";
import { carried, kitOf, readMatch } from "./settlers.ts";

/** The first leads, and the second will be away. */
export const PARTY: [string, string] = ["Gus", "Hal"];
const ALONE: State = { "Gus's gold_ingot": 4, "Hal's flint": 7 };
const TOGETHER = { party: "Gus, Hal" };
const LANDED: State = { ...TOGETHER, Blue: "Gus, Hal", Red: "red_bot", ...kitOf("Gus"), ...kitOf("Hal") };
const SPLIT: State = { ...LANDED, Blue: "Hal", Red: "Gus" };
const SETTLEMENTS = 2;
const LADEN: State = { ...SPLIT, "Hal's Settlement": SETTLEMENTS, "Hal's Road": 2 };
const STOOD_IN: State = { ...TOGETHER, Blue: "Hal, blue_bot", Red: "Gus", ...kitOf("Gus") };
/** Through how many faults the bot stands in, at least. */
const STAND_IN_FAULTS = 20;
/** The bot leaves the opening to Gus for two minutes of play, which quick faults would not add up to in time. */
const BOT_REST_MS = 3000;

/**
 * Two players who form a party and land on one team. Gus changes sides, and Hal logs out with the team's
 * settlements, which a bot must then build. Hal comes back, the match is stopped, and the party breaks up.
 */
export class PartyPlay extends Activity {
  private isInvited = false;
  /** The number of faults when Hal left this match. */
  private leftAt: number | undefined;
  /** Blue's, as last seen and as last checked. The bot makes them, so they are not in the account. */
  private readonly points = { seen: 0, checked: 0 };

  constructor(deployment: Deployment, record: RunRecord) {
    super(deployment, record, PARTY, ALONE);
  }

  async begin(): Promise<void> {
    await this.deployment.server.ask("give Gus gold_ingot 4", /^Gave/);
    await this.deployment.server.ask("give Hal flint 7", /^Gave/);
  }

  override async betweenFaults(): Promise<void> {
    const { deployment, record, leftAt } = this;
    const [gus, hal] = this.players;
    if (this.account.state["Hal's Settlement"]) {
      // An outage before the bot has come would give him five minutes to be back.
      deployment.away.add(hal.name);
      await gus.chat.after(() => hal.quit(), /^A bot stands in for team Blue/);
      this.leftAt = record.faults;
      this.enter("stand-in begun", STOOD_IN);
    } else if (deployment.away.has(hal.name)) {
      if (this.points.checked < SETTLEMENTS) {
        await sleep(BOT_REST_MS);
      } else if (this.finishing || record.faults - Number(leftAt) >= STAND_IN_FAULTS) {
        deployment.away.delete(hal.name);
        await gus.chat.after(() => deployment.gather(), /^The bot that stood in for team Blue has gone/);
        this.enter("stand-in relieved", SPLIT);
      }
    }
  }

  protected async observe(): Promise<State> {
    const { present } = this;
    const answer = (await this.ask(present.at(-1) ?? this.players[0], "/set.party list", "/set.status")).join("\n");
    const { state, points } = readParty(answer);
    [this.isInvited, this.points.seen] = [/^Gus has invited you/m.test(answer), points];
    // Tokens follow the scene by a tick.
    await Promise.all(present.map((client) => client.roundTrip()));
    return { ...state, ...Object.fromEntries(present.flatMap(carried)) };
  }

  protected async next(): Promise<Step | undefined> {
    const { state } = this.account;
    const [gus, hal] = this.players;
    if (!state.party) {
      return this.towardParty();
    }
    if (this.leftAt !== undefined) {
      return this.deployment.away.has(hal.name) ? undefined : this.towardEnd();
    }
    if (!state.Blue) {
      return {
        kind: "party landed",
        what: "queueing of the party",
        moment: "a party's island in mid-build",
        actor: gus,
        after: LANDED,
        send: "/set.q party blue",
        confirmation: /^A party of 2 joined the queue/,
      };
    }
    for (const client of this.players) {
      await client.until("the island", () => client.inventory.count("Crafting") && client.blockAt(client.position));
    }
    if (state.Red !== gus.name) {
      const send = `/set.toteam ${gus.name} red`;
      return { what: "change of sides", actor: gus, after: SPLIT, send, confirmation: /^You are on team Red/ };
    }
    return state["Hal's Settlement"] ? undefined : towardLoot(hal, LADEN);
  }

  protected async inspect(): Promise<void> {
    if (this.account.state.Blue) {
      checkStandIn(this.points.seen, this.points.checked);
    }
    this.points.checked = this.points.seen;
    const place = this.account.state.Blue ? /^settlers_\d+$/ : /^world$/;
    for (const { name, world } of this.present) {
      assert.match(`${world}`, place, `${name} is in ${world}`);
    }
  }

  /** An invitation runs out, so it is not in the account. */
  private towardParty(): Step {
    const [gus, hal] = this.players;
    if (this.isInvited) {
      return {
        kind: "party formed",
        what: "joining of the party",
        actor: hal,
        after: { ...ALONE, ...TOGETHER },
        send: "/set.party accept",
        confirmation: /^You have joined the party/,
      };
    }
    return {
      what: "invitation",
      actor: gus,
      send: `/set.party invite ${hal.name}`,
      confirmation: /^You have invited/,
      onEntry: () => {
        this.isInvited = true;
      },
    };
  }

  private towardEnd(): Step {
    const [gus, hal] = this.players;
    if (this.account.state.Blue) {
      return {
        what: "stopping of the match",
        moment: "a match being stopped",
        actor: gus,
        after: { ...ALONE, ...TOGETHER },
        send: "/set.stop",
        confirmation: /^Stopped the match/,
        onEntry: () => void Object.assign(this.points, { seen: 0, checked: 0 }),
      };
    }
    return {
      kind: "party left",
      what: "leaving of the party",
      actor: hal,
      after: ALONE,
      send: "/set.party leave",
      confirmation: /^You have left the party/,
      onEntry: () => {
        [this.leftAt, this.isInvited] = [undefined, false];
        this.laps++;
      },
    };
  }
}

/** Reads the answers to `/set.party list` and `/set.status`: the party, who is on two teams, and Blue's points. */
export function readParty(answer: string): { state: State; points: number } {
  assert.match(answer, /^Your party:|^You are not in a party/m);
  const members = [...answer.matchAll(/^(\w+) \((?:leader|member|offline)\)$/gm)].map(([, name]) => name);
  const teams = [...readMatch(answer, "with bots").matchAll(/^ +(Blue|Red): (\d+) points? \((.*)\)$/gm)];
  return {
    state: {
      ...(members.length > 0 && { party: members.join(", ") }),
      ...Object.fromEntries(teams.map(([, colour, , names]) => [colour, names])),
    },
    points: Number(teams.find(([, colour]) => colour === "Blue")?.[2] ?? 0),
  };
}

/** Throws if a team has fewer points than it had, or more than its settlements can make. */
export function checkStandIn(points: number, before: number): void {
  checkCount("the stand-in's settlements", points, Math.min(Math.max(points, before), SETTLEMENTS));
}
