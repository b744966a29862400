import { join } from "node:path";
import { REPOSITORY } from "./program.ts";
import type { Stage } from "./stage.ts";

/** Runs a command of the sidecar's binary on the stage's data folder, as an owner would in a terminal. */
export async function parlor(
  stage: Stage,
  command: string,
  ...args: string[]
): Promise<{ status: number | null; output: string }> {
  const program = stage.run(`parlor ${command}`, join(REPOSITORY, "bin/parlor"), [
    command,
    "--data",
    stage.data,
    ...args,
  ]);
  const status = await program.status();
  return { status, output: program.log.lines.join("\n") };
}
