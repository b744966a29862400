import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../harness/program.ts";
import { Stage } from "../harness/stage.ts";
import { rewardsInDoubt } from "./ledger.ts";
import type { RunRecord } from "./record.ts";
import type { Relay } from "./relay.ts";
import type { Trial } from "./trial.ts";

/** Owns the processes of one part of a run. */
export class Venue {
  readonly relays: Relay[] = [];
  trial: Trial | undefined;
  private readonly stages: Stage[] = [];

  /** Runs a part up to its first failure, which is recorded. After any violation it leaves all logs in build/. */
  static async hold(name: string, record: RunRecord, part: (venue: Venue) => Promise<void>): Promise<void> {
    const venue = new Venue();
    const before = record.violations.length;
    record.print(`--- ${name}`);
    try {
      await part(venue);
    } catch (failure) {
      record.violate(venue.trial?.where ?? `the start of ${name}`, failure);
    }
    const { stages, relays } = venue;
    record.rewardsInDoubt += rewardsInDoubt(stages.flatMap(({ printed }) => printed)).length;
    const timeline = record.timeline.splice(0);
    if (record.violations.length > before) {
      const file = join("build", `chaos-${name.toLowerCase().replaceAll(/\W+/g, "-")}.log`);
      mkdirSync(join(REPOSITORY, "build"), { recursive: true });
      writeFileSync(join(REPOSITORY, file), [...timeline, ...stages.map((stage) => stage.report(Infinity))].join("\n"));
      record.print(`Every input, fault, log and chat is in ${file}`);
    }
    for (const relay of relays) {
      relay.close();
    }
    await Promise.all(stages.map((stage) => stage.close()));
  }

  newStage(): Stage {
    const stage = new Stage();
    this.stages.push(stage);
    return stage;
  }
}
