import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, unless, until } from "../harness/wait.ts";
import type { Activity, Play } from "./activity.ts";
import { ChessPlay } from "./chess.ts";
import { Clocks } from "./clocks.ts";
import type { Fault } from "./faults.ts";
import type { Random } from "./random.ts";
import { type RunRecord, seconds } from "./record.ts";

const AUDIT_MS = 60_000;
/** Long enough for a whole game on a machine under heavy load. */
const PLAY_MS = 300_000;

/** Checks something against the activities' accounts, once those are settled. */
export interface Onlooker {
  audit(): void;
}

/** Plays games through one fault after another, and checks everything after each. */
export class Experiment {
  /** What is going on, for the report of a violation. */
  where: string;
  readonly onlookers: Onlooker[] = [];
  private readonly clocks: Clocks[];

  constructor(
    private readonly setting: string,
    private readonly activities: Activity[],
    private readonly record: RunRecord,
    private readonly random: Random,
    private readonly resumeLimitMs: number,
  ) {
    this.where = `the start of ${setting}`;
    this.clocks = activities.flatMap((each) => (each instanceof ChessPlay ? [new Clocks(each)] : []));
  }

  async begin(): Promise<void> {
    for (const activity of this.activities) {
      await activity.begin();
      await activity.deployment.server.ask("save-all", /^Saved the game/);
    }
    for (const each of this.clocks) {
      each.check(await each.readRooms(), 0, 0);
    }
  }

  async runFault(fault: Fault): Promise<void> {
    const { record, random } = this;
    const leadMs = random.between(500, 2500);
    const aimMs = random.oneIn(3) ? undefined : random.between(0, 250);
    // Beyond four seconds, both sides give up their session.
    const lengthMs = random.oneIn(4) ? random.between(4500, 7000) : random.between(300, 2500);
    this.where = `fault ${record.faults + 1} (${fault.name})`;
    await this.betweenFaults();
    await fault.prepare?.();

    const { outageMs, readings, report } = await this.playing(!fault.prepare, async (play) => {
      const during = await this.awaitMoment(play, leadMs, aimMs);
      record.faults++;
      record.note(`FAULT ${record.faults}: ${fault.name}`);
      for (const each of during) {
        record.tally("Struck during", each);
      }
      const undo = await fault.inject();
      const struck = performance.now();
      await sleep(fault.instant ? 0 : lengthMs);
      const outageMs = performance.now() - struck;
      play.momentsWanted = false;
      await undo();
      const back = performance.now();
      record.note("MENDED");
      const readings = await this.resumption();
      const resumeMs = performance.now() - back;
      record.resumed(this.setting, fault.name, resumeMs, this.resumeLimitMs);
      const report = `${fault.name} for ${seconds(back - struck)}, during ${during.join(" and ")}: resumed in ${seconds(resumeMs)}`;
      return { outageMs, readings, report };
    });

    await this.audit();
    for (const { clocks, reading } of readings) {
      clocks.check(reading, fault.outage ? outageMs : 0, fault.outage || fault.suspends ? outageMs : 0);
    }
    record.print(`${String(record.faults).padStart(4)} ${report}`);
  }

  /** Plays with no fault until something has come about, and checks everything. */
  async playUntil(what: string, probe: () => boolean): Promise<void> {
    await this.playing(true, () => until(what, probe, PLAY_MS));
    await this.audit();
  }

  /** Plays on with no fault until each activity has been through all that it plays, and checks everything. */
  async finish(): Promise<void> {
    this.where = `the end of ${this.setting}`;
    const deadline = performance.now() + PLAY_MS;
    const unfinished = () => this.activities.filter(({ laps }) => laps === 0).flatMap(({ names }) => names);
    for (const activity of this.activities) {
      activity.finishing = true;
    }
    while (unfinished().length > 0) {
      assert.ok(performance.now() < deadline, `${unfinished().join(", ")} never got to the end of their play`);
      await this.betweenFaults();
      await this.playing(true, () => sleep(3000));
      await this.audit();
    }
  }

  async audit(): Promise<void> {
    const deadline = performance.now() + AUDIT_MS;
    const audit = (activity: Activity) => {
      let last: unknown;
      return eventually(() =>
        activity.audit().catch(async (complaint) => {
          // The deadline cuts the last try short, which must not hide what the others found.
          last = performance.now() > deadline ? (last ?? complaint) : complaint;
          this.record.note(`the audit of ${activity.names}: ${`${complaint}`.slice(0, 200)}`);
          await sleep(300);
          throw last;
        }),
      );
    };
    await unless(
      () => performance.now() > deadline,
      async () => {
        await Promise.all(this.activities.map(audit));
        await Promise.all(this.onlookers.map((onlooker) => eventually(() => onlooker.audit())));
      },
    );
  }

  private async betweenFaults(): Promise<void> {
    for (const activity of this.activities) {
      await activity.betweenFaults();
    }
  }

  private async playing<T>(momentsWanted: boolean, meanwhile: (play: Play) => Promise<T>): Promise<T> {
    const play: Play = { over: false, momentsWanted, onMoment: () => {} };
    const players = Promise.all(this.activities.map((activity) => activity.play(play)));
    const work = unless(
      () => play.over,
      () => meanwhile(play),
    );
    try {
      // The players end early only by finding a violation.
      await Promise.race([work, players]);
    } finally {
      play.over = true;
      await Promise.allSettled([work]);
      await players;
    }
    return work;
  }

  /** Waits for `leadMs`, or for `aimMs` after a moment if one comes first. Returns what is going on. */
  private async awaitMoment(play: Play, leadMs: number, aimMs: number | undefined): Promise<string[]> {
    const moment = await new Promise<string | undefined>((resolve) => {
      setTimeout(resolve, leadMs);
      play.onMoment = aimMs === undefined ? () => {} : resolve;
    });
    if (!moment) {
      return this.activities.map(({ doing }) => doing);
    }
    await sleep(aimMs);
    return [moment];
  }

  /** Waits until the players are logged in, each game has answered them, and a write has been confirmed. */
  private async resumption() {
    await Promise.all(
      [...new Set(this.activities.map(({ deployment }) => deployment))].map((deployment) => deployment.gather()),
    );
    const answered = (activity: Activity) =>
      eventually(() => {
        if (activity.playedIn !== activity.deployment.era) {
          throw new Error(`play did not resume: ${activity.complaint}`);
        }
      });
    const [readings] = await Promise.all([
      Promise.all(this.clocks.map(async (clocks) => ({ clocks, reading: await clocks.readRooms() }))),
      ...this.activities.map(answered),
    ]);
    return readings;
  }
}
