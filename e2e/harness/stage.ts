import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "yaml";
import { Client } from "./client.ts";
import { Program, REPOSITORY } from "./program.ts";
import { HOST, Server } from "./server.ts";
import type { Transcript } from "./transcript.ts";
import { leaveWill } from "./will.ts";

const SIDECAR = join(REPOSITORY, "bin/parlor");
/** A server that lives for a minute gains nothing from the optimising compiler, and starts sooner without. */
const JVM_OPTIONS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx768m"];
const REPORTED_LINES = 60;

/** Owns the temporary folder, the processes and the clients of one test or demo. */
export class Stage {
  readonly folder = mkdtempSync(join(tmpdir(), "parlor-e2e-"));
  /** The data folder that the stage's servers and sidecars share. */
  readonly data = join(this.folder, "data");
  private readonly programs: Program[] = [];
  private readonly clients: Client[] = [];
  private readonly revoke = leaveWill("rm", "-rf", this.folder);

  run(name: string, command: string, args: string[]): Program {
    const program = new Program(name, command, args);
    this.programs.push(program);
    return program;
  }

  /** Writes the config.yml that the next sidecar will read. */
  configure(sections: object): void {
    mkdirSync(this.data, { recursive: true });
    writeFileSync(join(this.data, "config.yml"), stringify(sections));
  }

  /** Starts a server on a free port. It runs a sidecar of its own unless told not to. Nobody else is an operator. */
  startServer({ sidecar = true, operators = [] as string[], world = "world" } = {}): Promise<Server> {
    const jdk = execFileSync("sh", ["scripts/find-jdk.sh"], { cwd: REPOSITORY, encoding: "utf8" }).trim();
    const args = [...JVM_OPTIONS, "-jar", "bin/parlor-standalone.jar", "--port", "0", "--data", this.data];
    args.push("--world", world, "--ops", operators.join(","), ...(sidecar ? ["--sidecar", SIDECAR] : []));
    return Server.ready(this.run("the server", join(jdk, "bin/java"), args));
  }

  /** Starts a sidecar for a server that has none, and waits until they have met. */
  async startSidecar(server: Server): Promise<Program> {
    const from = server.program.log.lines.length;
    const sidecar = this.run("the sidecar", SIDECAR, ["serve", "--data", this.data]);
    await sidecar.log.find(/A bridge connected/);
    await server.program.log.find(/Connected to sidecar/, from);
    return sidecar;
  }

  async join(server: Server, name: string): Promise<Client> {
    const client = new Client(name, HOST, server.port);
    this.clients.push(client);
    await client.arrival();
    return client;
  }

  /** The errors that any process has logged. */
  errors(): string[] {
    return this.programs.flatMap(({ log }) => log.lines.filter((line) => /\bERROR\b|Exception|^panic/.test(line)));
  }

  /** The end of every log and of every player's chat. */
  report(): string {
    const tail = ({ owner, lines }: Transcript) => [`--- ${owner}`, ...lines.slice(-REPORTED_LINES)];
    return [...this.programs.flatMap(({ log }) => tail(log)), ...this.clients.flatMap(({ chat }) => tail(chat))].join(
      "\n",
    );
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
