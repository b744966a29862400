import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { BENCHMARK, type BenchServer } from "../bench/server.ts";
import { jdkTool } from "../harness/java.ts";
import type { Sandbox } from "../harness/sandbox.ts";

/** What the server and the sidecar hold on to. */
export interface Census {
  /** Worlds, entities, goroutines, open files and, after a collection, both heaps in MB. */
  counts: Record<string, number>;
  files: string[];
  /** The rooms and blobs in the store. */
  saved: string[];
}

export async function takeCensus(sandbox: Sandbox, server: BenchServer): Promise<Census> {
  // The stopwatch's own samples would count as the server's.
  await server.ticks();
  const [, sidecar] = await server.ask("census", /^census: (.*)/);
  const counts = { ...(await server.order<Record<string, number>>("census")), ...JSON.parse(`${sidecar}`) };
  return { counts, files: files(sandbox.data), saved: saved(sandbox) };
}

function files(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).toSorted();
}

function saved({ folder, data }: Sandbox): string[] {
  const backup = join(folder, "backup.zip");
  execFileSync(BENCHMARK, ["backup", "--force", "--data", data, backup], { stdio: "pipe" });
  const entries = execFileSync(jdkTool("jar"), ["tf", backup], { encoding: "utf8" });
  return entries.match(/^(rooms|blobs)\/.*/gm)?.toSorted() ?? [];
}
