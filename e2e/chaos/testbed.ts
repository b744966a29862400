import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VIEW_CHUNKS } from "../harness/client.ts";
import { REPOSITORY } from "../harness/program.ts";
import { Sandbox } from "../harness/sandbox.ts";
import type { Experiment } from "./experiment.ts";
import { rewardsInDoubt } from "./ledger.ts";
import type { RunRecord } from "./record.ts";

/** Owns the processes of one part of a run. */
export class Testbed {
  /** Relays, and readers of the website. */
  readonly connections: { close(): void }[] = [];
  experiment: Experiment | undefined;
  private readonly sandboxes: Sandbox[] = [];

  /** Runs a part up to its first failure, which is recorded. After any violation it leaves all logs in build/. */
  static async hold(name: string, record: RunRecord, part: (testbed: Testbed) => Promise<void>): Promise<void> {
    const testbed = new Testbed();
    const before = record.violations.length;
    record.print(`--- ${name}`);
    try {
      await part(testbed);
    } catch (failure) {
      record.violate(testbed.experiment?.where ?? `the start of ${name}`, failure);
    }
    const { sandboxes, connections } = testbed;
    record.rewardsInDoubt += rewardsInDoubt(sandboxes.flatMap(({ printed }) => printed)).length;
    const timeline = record.timeline.splice(0);
    if (record.violations.length > before) {
      const file = join("build", `chaos-${name.toLowerCase().replaceAll(/\W+/g, "-")}.log`);
      mkdirSync(join(REPOSITORY, "build"), { recursive: true });
      writeFileSync(
        join(REPOSITORY, file),
        [...timeline, ...sandboxes.map((sandbox) => sandbox.report(Infinity))].join("\n"),
      );
      record.print(`Every input, fault, log and chat is in ${file}`);
    }
    for (const connection of connections) {
      connection.close();
    }
    await Promise.all(sandboxes.map((sandbox) => sandbox.close()));
  }

  newSandbox(): Sandbox {
    const sandbox = new Sandbox();
    // All clients share one thread, which would spend seconds on chunks that they say at once they don't want.
    sandbox.loginViewChunks = VIEW_CHUNKS;
    this.sandboxes.push(sandbox);
    return sandbox;
  }
}
