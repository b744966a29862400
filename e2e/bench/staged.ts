import assert from "node:assert/strict";
import { Sandbox } from "../harness/sandbox.ts";
import type { Figures } from "./figures.ts";

/** Gives a part a sandbox of its own, in which nothing may log an error. */
export const staged = (measure: (sandbox: Sandbox) => Promise<Figures>) => async (): Promise<Figures> => {
  const sandbox = new Sandbox();
  try {
    const figures = await measure(sandbox);
    assert.deepEqual(sandbox.errors(), []);
    return figures;
  } catch (failure) {
    console.error(sandbox.report(20));
    throw failure;
  } finally {
    await sandbox.close();
  }
};
