import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "yaml";
import { Client } from "./client.ts";
import { JVM_OPTIONS, jdkTool, SAVED_CLASSES } from "./java.ts";
import { neighbourLaunch } from "./neighbour.ts";
import { runOnExit } from "./on-exit.ts";
import { startPaper } from "./paper.ts";
import { Program, REPOSITORY, type SpawnOptions } from "./program.ts";
import { HOST, Server } from "./server.ts";
import type { Transcript } from "./transcript.ts";

const SIDECAR = join(REPOSITORY, "bin/parlor");
/** A world is deleted a moment later if somebody is just logging in to it. */
const DELETION_WAITS = /^WARN bridge - The world \w+ can't be deleted yet: .* is in use$/;
const REPORTED_LINES = 60;

/** Owns the temporary folder, the processes and the clients of one test or demo. */
export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), "parlor-e2e-"));
  /** The data folder that the sandbox's servers and sidecars share, where Paper has it. */
  readonly data = join(this.folder, "plugins/Parlor");
  /** Errors that a scenario causes on purpose. */
  expected: RegExp | undefined;
  /** How far clients ask to see as they log in. Unless set, that is further than they see afterwards. */
  loginViewChunks: number | undefined;
  private readonly programs: Program[] = [];
  private clients: Client[] = [];
  private readonly chats: Transcript[] = [];
  private readonly revoke = runOnExit("rm", "-rf", this.folder);

  run(name: string, command: string, args: string[], options?: SpawnOptions): Program {
    const program = new Program(name, command, args, options);
    this.programs.push(program);
    return program;
  }

  /** Writes the config.yml that the next sidecar will read. */
  configure(sections: object): void {
    mkdirSync(this.data, { recursive: true });
    writeFileSync(join(this.data, "config.yml"), stringify(sections));
  }

  /** Has a running sidecar read a new config.yml, and waits until it answers commands again. */
  async reconfigure(server: Server, sections: object): Promise<void> {
    this.configure(sections);
    await server.program.log.after(() => server.ask("parlor reload", /^Reloaded config\.yml/), /Connected to sidecar/);
    // The server's thread may hear of the new session a tick after the log has.
    await server.askSidecar("parlor rooms discard none", /^No room named none/);
  }

  /**
   * Starts a server on a free port: Paper if PAPER_JAR names one, and otherwise the standalone server.
   * It runs the sidecar in its jar, or another `binary`, unless told not to. Nobody else is an operator.
   * Only the standalone server can have the `neighbour`.
   */
  async startServer({
    sidecar = true,
    binary = "bundled",
    operators = [] as string[],
    world = "world",
    neighbour = false,
    env = {} as Record<string, string>,
  } = {}): Promise<Server> {
    mkdirSync(this.data, { recursive: true });
    writeFileSync(join(this.data, "bridge.properties"), `sidecar=${sidecar ? binary : "none"}\n`);
    if (process.env.PAPER_JAR) {
      assert.ok(!neighbour, "Paper has no neighbour");
      return startPaper(this, process.env.PAPER_JAR, { sidecar, operators, world });
    }
    const launch = neighbour ? neighbourLaunch(this) : ["-jar", "bin/parlor-standalone.jar"];
    const args = [...JVM_OPTIONS, ...SAVED_CLASSES, ...launch, "--port", "0", "--data", this.data];
    args.push("--world", world, "--ops", operators.join(","), "--setup", "");
    return Server.ready(this.run("the server", jdkTool("java"), args, { env }));
  }

  /** Starts a sidecar for a server that has none, and waits until the bridge has all that it describes. */
  async startSidecar(server: Server): Promise<Program> {
    const from = server.program.log.lines.length;
    const sidecar = this.run("the sidecar", SIDECAR, ["serve", "--data", this.data]);
    await sidecar.log.find(/A bridge connected/);
    await server.program.log.find(/Connected to sidecar/, from);
    // Until then clicks are refused. A command can overtake the bridge's introduction, but the next one can't.
    for (let asked = 0; asked < 2; asked++) {
      await server.askSidecar("parlor rooms discard none", /^No room named none/);
    }
    return sidecar;
  }

  async join(server: Server, name: string, locale?: string): Promise<Client> {
    const client = new Client(name, HOST, server.port, locale, this.loginViewChunks);
    // A client that has gone would still hold its chunks.
    this.clients = [...this.clients.filter(({ gone }) => !gone), client];
    this.chats.push(client.chat);
    await client.arrival();
    return client;
  }

  /** All that the processes have printed. */
  get printed(): string[] {
    return this.programs.flatMap(({ log }) => log.lines);
  }

  /** The errors that any process has logged. */
  errors(): string[] {
    const errors = this.printed.filter((line) => /\bERROR\b|Exception|^panic/.test(line));
    return errors.filter((line) => !DELETION_WAITS.test(line) && !this.expected?.test(line));
  }

  /** The end of every log and of every player's chat. */
  report(length = REPORTED_LINES): string {
    const tail = ({ owner, lines }: Transcript) => [`--- ${owner}`, ...lines.slice(-length)];
    return [...this.programs.map(({ log }) => log), ...this.chats].flatMap(tail).join("\n");
  }

  async close(): Promise<void> {
    for (const client of this.clients) {
      client.quit();
    }
    await Promise.all(this.programs.map((program) => program.kill()));
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    this.revoke();
  }
}
