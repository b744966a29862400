import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { jdkTool } from "../harness/java.ts";
import { REPOSITORY } from "../harness/program.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { Server } from "../harness/server.ts";
import { eventually } from "../harness/wait.ts";

/** The Go half: a simulated bridge, and a sidecar that can also build a million blocks. */
export const BENCHMARK = join(REPOSITORY, "build/bench/benchmark");
const CLASSES = join(REPOSITORY, "build/bench/classes");
const JAR = join(REPOSITORY, "bin/parlor-standalone.jar");
const PACKAGE = "io.github.parlormc.bridge.standalone";
const SOURCES = join(REPOSITORY, "bridge-plugin/standalone/src/test/java", ...PACKAGE.split("."));
/** As in the flags that Paper recommends. Otherwise whoever first touches a page pays for it. */
const HEAP = ["-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"];

/** The time that each tick took, in milliseconds. */
export interface Ticks {
  bridge: number[];
  /** The part of the bridge's time for which its thread had a core. */
  busy: number[];
  whole: number[];
}

export function compile(): void {
  const options = { cwd: REPOSITORY, stdio: "inherit", env: { ...process.env, CGO_ENABLED: "0" } } as const;
  execFileSync("go", ["build", "-trimpath", "-buildvcs=false", "-o", BENCHMARK, "./sidecar/benchmark"], options);
  const sources = readdirSync(SOURCES).flatMap((file) => (file.startsWith("Bench") ? [join(SOURCES, file)] : []));
  execFileSync(jdkTool("javac"), ["-cp", JAR, "-d", CLASSES, ...sources], options);
}

/** The standalone server under `BenchServer.java`, on the JVM's usual compiler and collector. */
export class BenchServer extends Server {
  static async start(sandbox: Sandbox, operators: string[] = []): Promise<BenchServer> {
    const java = [...HEAP, "-cp", JAR + delimiter + CLASSES, `${PACKAGE}.BenchServer`];
    const { program, port } = await Server.ready(
      sandbox.run("the server", jdkTool("java"), [...java, sandbox.data, BENCHMARK, ...operators]),
    );
    return new BenchServer(program, port);
  }

  /** Gives an order, and returns its answer. Only one may be under way. */
  async order<T>(order: string): Promise<T> {
    const [, json] = await this.ask(`bench ${order}`, /^bench: (.*)/);
    return JSON.parse(`${json}`);
  }

  /** Returns the ticks since the last call. */
  ticks(): Promise<Ticks> {
    return this.order("ticks");
  }

  /** Waits until the bridge has nothing left to draw or to compare. */
  async settled(): Promise<void> {
    await eventually(async () => {
      if (!(await this.order("settled"))) {
        throw new Error("the bridge is still at work");
      }
    });
  }
}
