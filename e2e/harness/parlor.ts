import { join } from "node:path";
import { REPOSITORY } from "./program.ts";
import type { Sandbox } from "./sandbox.ts";

/** Runs a command of the sidecar's binary on the sandbox's data folder, as an owner would in a terminal. */
export async function parlor(
  sandbox: Sandbox,
  command: string,
  ...args: string[]
): Promise<{ status: number | null; output: string }> {
  const program = sandbox.run(`parlor ${command}`, join(REPOSITORY, "bin/parlor"), [
    command,
    "--data",
    sandbox.data,
    ...args,
  ]);
  const status = await program.status();
  return { status, output: program.log.lines.join("\n") };
}
