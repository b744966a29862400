import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../harness/program.ts";
import type { Figures } from "./figures.ts";

/** Release 0.1.0, against which a time that depends on the machine is judged. */
const COMMIT = "113664327ccb3524b390bb0b57f822d9ee789beb";
const FOLDER = join(REPOSITORY, "build/0.1.0");

/** Builds its sidecar and its standalone server, unless they are there. Returns false if git lacks it. */
export function buildRelease(): boolean {
  // The link is made last, so it shows that all was unpacked.
  const modules = join(FOLDER, "e2e/node_modules");
  if (!existsSync(modules)) {
    const archive = spawnSync("git", ["archive", COMMIT], { cwd: REPOSITORY, maxBuffer: Infinity });
    if (archive.status !== 0) {
      console.error(
        `Release 0.1.0 is left out, and the targets that are set against it are not judged: git has no commit ${COMMIT.slice(0, 7)} here. In a shallow clone, run "git fetch --unshallow".`,
      );
      return false;
    }
    console.log("Building 0.1.0 in build/0.1.0");
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER, { recursive: true });
    execFileSync("tar", ["-x"], { cwd: FOLDER, input: archive.stdout });
    symlinkSync("../../../e2e/node_modules", modules);
  }
  execFileSync("make", ["--silent", "bin/parlor", "bin/parlor-standalone.jar"], { cwd: FOLDER, stdio: "inherit" });
  return true;
}

/** Runs a part of its own benchmark, since today's can't speak its wire. */
export function measureRelease(part: string, clicks: number): Figures {
  execFileSync(process.execPath, ["--import", "tsx", "bench/main.ts", part, "--clicks", `${clicks}`], {
    cwd: join(FOLDER, "e2e"),
    stdio: ["ignore", "ignore", "inherit"],
  });
  return JSON.parse(readFileSync(join(FOLDER, "build/bench.json"), "utf8"));
}
