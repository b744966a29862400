import assert from "node:assert/strict";
import { join } from "node:path";
import { Program, REPOSITORY } from "../harness/program.ts";
import type { Figures } from "./figures.ts";

const PATIENCE_MS = 1_200_000;

/** Runs `landing.ts`, which lowers its session's priority for good, in a session of its own. */
export async function measureIslands(): Promise<Figures> {
  const args = ["--import", "tsx", "bench/landing.ts"];
  const program = new Program("the landings", process.execPath, args, { cwd: join(REPOSITORY, "e2e") });
  assert.equal(await program.status(PATIENCE_MS), 0, program.log.lines.join("\n"));
  return JSON.parse(`${program.log.lines.findLast((line) => line.startsWith("{"))}`);
}
