import assert from "node:assert/strict";
import { test } from "node:test";
import { summarize } from "./failure.ts";
import { Sandbox } from "./sandbox.ts";

/** Runs a named part of a scenario. Later parts build on it, so its failure ends the scenario. */
export type Step = (name: string, body: () => Promise<void>) => Promise<void>;

/** Declares a test with a sandbox of its own. It also fails if a process logs an error, and then prints the logs. */
export function scenario(name: string, body: (sandbox: Sandbox, step: Step) => Promise<void>): void {
  void test(name, async (t) => {
    const sandbox = new Sandbox();
    let stoppedAt: string | undefined;
    const step: Step = async (name, body) => {
      let outcome: Promise<void> | undefined;
      stoppedAt = `stopped at "${name}"`;
      await t.test(name, async () => {
        outcome = body();
        await outcome;
      });
      // A subtest keeps its failure to itself.
      await (outcome ?? assert.fail("the step did not run"));
      stoppedAt = undefined;
    };
    try {
      await body(sandbox, step);
      const errors = sandbox.errors();
      assert.ok(errors.length === 0, ["a process logged an error:", ...errors].join("\n"));
    } catch (failure) {
      console.log(sandbox.report(), "\n", failure);
      throw summarize(failure, stoppedAt);
    } finally {
      await sandbox.close();
    }
  });
}
