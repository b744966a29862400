import { copyFileSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Deployment } from "./deployment.ts";
import type { Fault } from "./faults.ts";
import { WHILE_COPIED } from "./ledger.ts";
import type { Random } from "./random.ts";

/** The longest wait between two of the files that Parlor keeps. */
const GAP_MS = 30;

/**
 * The plugins' folder is copied file by file while play goes on, as by a panel's backup. Then the server and its sidecar
 * are killed, and start from the copy. An external NATS goes on as it is.
 */
export function copiedFolder(deployment: Deployment, random: Random): Fault {
  const [plugins, copy] = ["plugins", "copy"].map((name) => join(deployment.sandbox.folder, name)) as [string, string];
  const copyFile = (file: string) =>
    unlessDeleted(() => {
      mkdirSync(join(copy, file, ".."), { recursive: true });
      copyFileSync(join(plugins, file), join(copy, file));
    });
  const filesIn = (folder: string): string[] =>
    (unlessDeleted(() => readdirSync(join(plugins, folder), { withFileTypes: true })) ?? []).flatMap((entry) =>
      entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
    );
  // Parlor can't make up for a neighbour's file and a player's from either side of a teleport.
  const others = ["Neighbour", "Parlor/players", "Parlor/worlds"];
  return {
    name: "server back from a copy of its running folder",
    outage: true,
    inject: async () => {
      const { program } = deployment.server;
      const from = program.log.lines.length;
      deployment.isBeingCopied = true;
      for (const file of filesIn("Parlor").filter((each) => !others.some((folder) => each.startsWith(folder)))) {
        // Each game sends only one more input, so this keeps the store busy.
        await program.ask("chaos clock copy", /^/);
        copyFile(file);
        await sleep(random.between(0, GAP_MS));
      }
      others.flatMap(filesIn).forEach(copyFile);
      const [restartSidecar] = await Promise.all([deployment.sidecar && deployment.killSidecar(), program.kill()]);
      deployment.copies++;
      program.log.lines.push(...program.log.lines.splice(from).map((line) => line + WHILE_COPIED));
      rmSync(plugins, { recursive: true, maxRetries: 5 });
      renameSync(copy, plugins);
      return () => Promise.all([restartSidecar?.(), deployment.startServer()]);
    },
  };
}

function unlessDeleted<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (failure) {
    if ((failure as NodeJS.ErrnoException).code !== "ENOENT") {
      throw failure;
    }
    return undefined;
  }
}
