import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../harness/program.ts";

/** The commands of the builder's guide, as a list for each block of them. */
export function guideCommands(): string[][] {
  const guide = readFileSync(join(REPOSITORY, "docs/owners/chess-tables.md"), "utf8");
  return [...guide.matchAll(/^```mcfunction\n(.*?)\n```$/gms)].map(([, lines = ""]) => lines.split("\n"));
}
