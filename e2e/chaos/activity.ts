import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "../harness/client.ts";
import { unless } from "../harness/wait.ts";
import type { Deployment } from "./deployment.ts";
import { Account, checkProgress, Discrepancy, type State } from "./ledger.ts";
import type { RunRecord } from "./record.ts";

/** The input is said not to have happened. */
const DENIED = /^That could not be saved|^Something went wrong/;
/** No answer will come. */
export const UNANSWERED =
  /^Parlor's games are not available|^Parlor was interrupted|^That came too late|^You are doing that too fast/;
const TURN_MS = 3000;
const REST_MS = 150;
/** How long the sidecar may answer, and clients still show something else than they were told. */
const DISAGREEMENT_MS = 15_000;
/** Through how many faults players may try in vain. Each can spoil one try. */
const VAIN_FAULTS = 6;
/** Through how many they may wait, as for a board or for a bot. */
export const IDLE_FAULTS = 40;

/** One input. */
export interface Step {
  /** What it counts as in the summary, if it is more than a way to the next. */
  kind?: string;
  what: string;
  actor: Client;
  /** What it sets off, if that is worth aiming a fault at. */
  moment?: string;
  /** Whether that begins only once the input is answered, which takes a while. */
  momentFollowsAnswer?: boolean;
  after?: State;
  /** Whether the game may put it off until its command is over. */
  deferrable?: boolean;
  /** Gets into position, and changes nothing that the ledger holds. */
  prepare?(): Promise<void>;
  /** A command, or a click. */
  send: string | (() => Promise<void>);
  /** A line of the actor's chat or action bar, or anything else that they can see. */
  confirmation: RegExp | (() => unknown);
  /** An answer by which the game declines for now. */
  refusal?: RegExp;
  onEntry?(): void;
}

/** The part of a round that players know of. */
export interface Play {
  over: boolean;
  /** Whether steps with a moment may be taken. Otherwise they wait for the next fault. */
  momentsWanted: boolean;
  onMoment(moment: string): void;
}

/** Some players who keep playing a game whatever happens, and the account of what they were told. */
export abstract class Activity {
  /** The last era in which the game has answered its players. */
  playedIn = -1;
  /** What the last turn failed on. */
  complaint: unknown;
  /** The kind of the latest input. */
  doing = "waiting";
  /** How often the players have gone through all that they play. */
  laps = 0;
  /** Set once no more faults will come. */
  finishing = false;
  protected readonly account: Account;
  /** The number of faults at the last input that took effect. */
  private movedAt: number;
  private settledIn: number | undefined;
  private disagreement: { era: number; since: number } | undefined;
  private echoes = 0;
  /** The first input since the last one that took effect. */
  private vain: { what: string; since: number } | undefined;

  constructor(
    readonly deployment: Deployment,
    protected readonly record: RunRecord,
    readonly names: [string, string, ...string[]],
    start: State,
  ) {
    this.account = new Account(start);
    this.movedAt = record.faults;
  }

  /** Gives the players things of their own. */
  abstract begin(): Promise<void>;
  /** Reads the state from answers to commands, and from what the clients show. */
  protected abstract observe(): Promise<State>;
  /** Nothing while there is only waiting to do. */
  protected abstract next(): Promise<Step | undefined>;
  /** Throws unless the world, results and rewards agree with the account. */
  protected abstract inspect(): Promise<void>;

  /** Does what no fault may interrupt. Nobody is playing. */
  async betweenFaults(): Promise<void> {}

  protected get players(): [Client, Client, ...Client[]] {
    return this.names.map((name) => this.deployment.client(name)) as [Client, Client];
  }

  /** The players who have not logged out on purpose. */
  protected get present(): Client[] {
    return this.players.filter(({ name }) => !this.deployment.away.has(name));
  }

  async play(play: Play): Promise<void> {
    while (!play.over) {
      const { era } = this.deployment;
      const deadline = performance.now() + TURN_MS;
      try {
        await unless(
          () => this.deployment.era !== era || performance.now() > deadline,
          () => this.turn(play, era),
        );
      } catch (complaint) {
        this.record.note(`${this.names}: ${`${complaint}`.slice(0, 200)}`);
        [this.complaint, this.settledIn] = [complaint, undefined];
        if (complaint instanceof Discrepancy && this.hasLongDisagreed(era)) {
          throw complaint;
        }
        await sleep(this.deployment.era === era ? REST_MS : 0);
      }
    }
  }

  /** Compares everything with the account. Nobody may be playing. */
  async audit(): Promise<void> {
    await this.settle();
    await this.inspect();
    const { vain, record } = this;
    if (vain) {
      checkProgress(`the ${vain.what}`, record.faults - vain.since, VAIN_FAULTS);
    }
    checkProgress(`a wait of ${this.names.join(" and ")}`, record.faults - this.movedAt, IDLE_FAULTS);
  }

  /** Types commands, and returns their answers. A sender's commands run in order, so all earlier ones are over. */
  protected async ask(client: Client, ...commands: string[]): Promise<string[]> {
    const from = client.chat.lines.length;
    const [first, last] = [`echo${this.echoes++}`, `echo${this.echoes++}`];
    // The refusal of a clock that does not exist quotes it, and touches no room.
    const echo = (word: string) => `/chess clock ${word}`;
    for (const line of [...(commands.length > 0 ? [echo(first)] : []), ...commands, echo(last)]) {
      client.bot.chat(line);
    }
    const heard = () => client.chat.lines.slice(from);
    const place = (word: string) =>
      heard().findIndex((line) => line.startsWith(`Can't read "${word}" as a time control`));
    const failure = () => heard().find((line) => UNANSWERED.test(line));
    await client.until(`an answer to ${commands[0] ?? "a command"}`, () => place(last) >= 0 || failure());
    assert.ok(!failure(), failure());
    return heard().slice(place(first) + 1, place(last));
  }

  /** Enters something that the players have done without a command, and have seen the effect of. */
  protected enter(what: string, after: State): void {
    this.account.attempt({ what, after, verdict: () => "confirmed", onEntry: () => this.record.tally("Played", what) });
    this.account.enter();
    this.record.note(`${what} is entered`);
    this.movedAt = this.record.faults;
  }

  private async settle(): Promise<void> {
    await Promise.all(this.present.map((client) => this.ask(client)));
    const seen = await this.observe();
    this.checkNotCopied();
    this.account.settle(seen);
    this.disagreement = undefined;
  }

  /** What is told after a copy has begun may not be in it, so the open attempt stays open, and is the last. */
  private checkNotCopied(): void {
    assert.ok(!this.deployment.isBeingCopied, "a copy of the server is about to take its place");
  }

  private hasLongDisagreed(era: number): boolean {
    if (this.disagreement?.era !== era) {
      this.disagreement = { era, since: performance.now() };
    }
    return performance.now() - this.disagreement.since > DISAGREEMENT_MS;
  }

  private async turn(play: Play, era: number): Promise<void> {
    if (this.settledIn !== era) {
      await this.settle();
    }
    this.settledIn = undefined;
    const step = await this.next();
    if (step && (!step.moment || play.momentsWanted)) {
      this.doing = step.kind ?? "other input";
      await step.prepare?.();
      if (await this.take(step, play)) {
        [this.settledIn, this.playedIn] = [era, era];
        return;
      }
    }
    [this.doing, this.playedIn] = ["waiting", era];
    await sleep(REST_MS);
  }

  /** Returns whether the step was confirmed, or else declined. Any other end is thrown. */
  private async take(step: Step, play: Play): Promise<boolean> {
    const { actor, confirmation, send, refusal } = step;
    const transcripts = [actor.chat, actor.hud.hints].map(({ lines }) => ({ lines, from: lines.length }));
    const told = (pattern: RegExp) =>
      transcripts.flatMap(({ lines, from }) => lines.slice(from)).find((line) => pattern.test(line));
    const confirmed = () => (confirmation instanceof RegExp ? told(confirmation) : confirmation());
    this.record.note(`${actor.name} tries ${step.what}`);
    this.vain ??= { what: step.what, since: this.record.faults };
    const { copies } = this.deployment;
    const isBinding = () => confirmed() && this.deployment.copies === copies;
    this.account.attempt({
      what: `${actor.name}'s ${step.what}`,
      deferrable: step.deferrable,
      after: step.after ?? this.account.state,
      verdict: () => (isBinding() ? "confirmed" : told(DENIED) ? "denied" : undefined),
      onEntry: () => {
        [this.vain, this.movedAt] = [undefined, this.record.faults];
        this.record.note(`${actor.name}'s ${step.what} is entered${confirmed() ? "" : ", though never confirmed"}`);
        if (step.kind) {
          this.record.tally("Played", step.kind);
        }
        step.onEntry?.();
      },
    });
    if (step.moment && !step.momentFollowsAnswer) {
      play.onMoment(step.moment);
    }
    await (typeof send === "string" ? actor.bot.chat(send) : send());
    const declined = () => refusal && told(refusal);
    const failure = () => told(DENIED) ?? told(UNANSWERED);
    await actor.until(`an answer to ${step.what}`, () => confirmed() || declined() || failure());
    if (confirmed()) {
      this.checkNotCopied();
      this.account.enter();
      if (step.moment && step.momentFollowsAnswer) {
        play.onMoment(step.moment);
      }
      return true;
    }
    assert.ok(declined(), failure());
    return false;
  }
}
