import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { REPOSITORY } from "./program.ts";

/** A server that lives for a minute gains nothing from the optimising compiler, and starts sooner without. */
export const JVM_OPTIONS = [
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-Xmx768m",
  "-Xmn192m",
  "-XX:MetaspaceSize=128m",
  // The clients share a thread with the test, which a loaded machine or a build can hold up for long.
  "-Dminestom.keep-alive-kick=300000",
];

/** The classes of bin/parlor-standalone.jar, as `make test-e2e` has saved them. Java does without a file that is missing or stale. */
export const SAVED_CLASSES = ["-XX:SharedArchiveFile=build/standalone.jsa", "-Xlog:cds*=off", "-Xlog:aot*=off"];

export function jdkTool(name: string): string {
  const jdk = execFileSync("sh", ["scripts/find-jdk.sh"], { cwd: REPOSITORY, encoding: "utf8" }).trim();
  return join(jdk, "bin", name);
}
