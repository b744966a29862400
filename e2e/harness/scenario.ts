import assert from "node:assert/strict";
import { test } from "node:test";
import { Sandbox } from "./sandbox.ts";

/** Runs a named part of a scenario. Later parts build on it, so its failure ends the scenario. */
export type Step = (name: string, body: () => Promise<void>) => Promise<void>;

/** Declares a test with a sandbox of its own. It also fails if a process logs an error, and then prints the logs. */
export function scenario(name: string, body: (sandbox: Sandbox, step: Step) => Promise<void>): void {
  void test(name, async (t) => {
    const sandbox = new Sandbox();
    const step: Step = async (name, body) => {
      let passed = false;
      await t.test(name, async () => {
        await body();
        passed = true;
      });
      assert.ok(passed, `stopped at "${name}"`);
    };
    try {
      await body(sandbox, step);
      assert.deepEqual(sandbox.errors(), []);
    } catch (failure) {
      console.log(sandbox.report());
      throw failure;
    } finally {
      await sandbox.close();
    }
  });
}
