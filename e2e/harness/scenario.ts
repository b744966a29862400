import assert from "node:assert/strict";
import { test } from "node:test";
import { Stage } from "./stage.ts";

/** Runs a named part of a scenario. Later parts build on it, so its failure ends the scenario. */
export type Step = (name: string, body: () => Promise<void>) => Promise<void>;

/** Declares a test with a stage of its own. It also fails if a process logs an error, and then prints the logs. */
export function scenario(name: string, body: (stage: Stage, step: Step) => Promise<void>): void {
  void test(name, async (t) => {
    const stage = new Stage();
    const step: Step = async (name, body) => {
      let passed = false;
      await t.test(name, async () => {
        await body();
        passed = true;
      });
      assert.ok(passed, `stopped at "${name}"`);
    };
    try {
      await body(stage, step);
      assert.deepEqual(stage.errors(), []);
    } catch (failure) {
      console.log(stage.report());
      throw failure;
    } finally {
      await stage.close();
    }
  });
}
