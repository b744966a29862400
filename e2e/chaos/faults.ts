import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { NatsNode } from "../harness/nats.ts";
import { Neighbour } from "../harness/neighbour.ts";
import { eventually, until } from "../harness/wait.ts";
import type { Deployment } from "./deployment.ts";
import type { Random } from "./random.ts";
import type { Impairment, Relay } from "./relay.ts";

/** Ends a fault, and returns as soon as what failed is back. */
export type Undo = () => unknown;

export interface Fault {
  name: string;
  /** Whether nobody can play from when `inject` returns until the fault is undone, so that no clock may run. */
  outage?: boolean;
  /** Whether the same holds for chess alone. */
  suspends?: boolean;
  /** Whether it ends at once, or by itself. */
  instant?: boolean;
  /** Runs before the play that the fault interrupts. That play then builds and deletes no board and no island. */
  prepare?(): Promise<void>;
  inject(): Undo | Promise<Undo>;
}

/** The faults of any server. Its bridge reaches NATS through `link`. */
export function serverFaults(deployment: Deployment, link: Relay, random: Random): Fault[] {
  const killServer = async () => {
    // The sidecar, if it is the server's, is left to notice.
    process.kill(deployment.server.program.pid, "SIGKILL");
    await deployment.server.program.status();
    return () => deployment.startServer();
  };
  return [
    { name: "sidecar killed", outage: true, instant: !deployment.sidecar, inject: () => deployment.killSidecar() },
    {
      name: "sidecar killed, and again as it starts",
      instant: true,
      inject: async () => {
        await (await deployment.killSidecar())();
        await sleep(random.between(0, 300));
        return deployment.killSidecar();
      },
    },
    { name: "server killed", outage: true, inject: killServer },
    olderWorld(deployment),
    { name: "sidecar frozen", outage: true, inject: () => freeze(deployment.sidecarPid) },
    { name: "server frozen", outage: true, inject: () => freeze(deployment.server.program.pid) },
    { name: "link cut", outage: true, inject: () => impair(link, { cut: true }) },
    { name: "link silent", outage: true, inject: () => impair(link, { silent: ["up", "down"] }) },
    {
      name: "link silent toward the server",
      outage: true,
      // The sidecar can know of it only once the bridge has missed its beats.
      inject: () => sleep(900, impair(link, { silent: ["down"] })),
    },
    { name: "link delayed", inject: () => impair(link, { delayMs: random.between(100, 2500) }) },
    { name: "messages dropped", inject: () => dropOrRepeat(link, random, 0) },
    { name: "messages doubled", inject: () => dropOrRepeat(link, random, 2) },
    {
      name: "server's disk failing",
      inject: async () => {
        const undo = failWrites(deployment.server.program.pid);
        await deployment.server.ask("save-all", /^Unable to save/);
        return async () => {
          undo();
          if (deployment.topology.full) {
            // The neighbour does not try a failed save again, but any order has it save.
            await new Neighbour(deployment.server).allow();
          }
        };
      },
    },
    {
      name: "game panicking",
      inject: async () => {
        const light = () => deployment.server.askSidecar("chaos panic on", /^Panics are on/);
        await deployment.sidecarLog.after(light, /panic: a game's bug/);
        return () => deployment.server.askSidecar("chaos panic off", /^Panics are off/);
      },
    },
  ];
}

export function builtInFaults(deployment: Deployment): Fault[] {
  const inject = async () => {
    const from = deployment.sidecarLog.lines.length;
    const undo = failWrites(deployment.sidecarPid);
    await deployment.sidecarLog.find(/The disk is full or failing/, from);
    return undo;
  };
  return [{ name: "sidecar's disk failing", outage: true, inject }];
}

/** The sidecar reaches `nats` through `storeLink`. */
export function externalFaults(deployment: Deployment, nats: NatsNode, storeLink: Relay, random: Random): Fault[] {
  const killNats = async () => {
    await nats.program.kill();
    return () => nats.run();
  };
  return [
    { name: "NATS killed", outage: true, inject: killNats },
    { name: "NATS frozen", outage: true, inject: () => freeze(nats.program.pid) },
    {
      name: "NATS's disk failing",
      outage: true,
      inject: async () => {
        await deployment.sidecarLog.after(() => failWrites(nats.program.pid), /did not confirm a write/);
        // NATS takes no more writes until it is restarted.
        return async () => (await killNats())();
      },
    },
    { name: "sidecar cut off from NATS", outage: true, inject: () => impair(storeLink, { cut: true }) },
    { name: "sidecar's writes and their answers dropped", inject: () => dropOrRepeat(storeLink, random, 0) },
    { name: "sidecar's writes and their answers doubled", inject: () => dropOrRepeat(storeLink, random, 2) },
  ];
}

export function freeze(pid: number): Undo {
  process.kill(pid, "SIGSTOP");
  return () => process.kill(pid, "SIGCONT");
}

/** With no file allowed a size, each write to one fails. */
function failWrites(pid: number): Undo {
  const limit = (size: string) => execFileSync("prlimit", ["--pid", `${pid}`, `--fsize=${size}:`]);
  limit("0");
  return () => limit("unlimited");
}

function impair(relay: Relay, how: Impairment): Undo {
  relay.impair(how);
  return () => relay.impair({});
}

/** Has one message in four delivered some number of times, and returns once that has happened in each direction. */
async function dropOrRepeat(relay: Relay, random: Random, times: number): Promise<Undo> {
  const dice = random.branch(`${random.between(0, 1e9)}`);
  const hit = new Set<string>();
  const undo = impair(relay, { copies: (direction) => (dice.oneIn(4) && hit.add(direction) ? times : 1) });
  await until("a message to meddle with in each direction", () => hit.size === 2);
  return undo;
}

/** The server saves, is killed together with any sidecar of its own, and starts from an earlier copy of its worlds and players. */
function olderWorld(deployment: Deployment): Fault {
  const { data, folder } = deployment.sandbox;
  const copy = join(folder, "backup/Parlor");
  // The neighbour keeps some of the players' things, so its file goes back with theirs.
  const people = deployment.topology.full ? ["players", "../Neighbour"] : ["players"];
  const save = () => deployment.server.ask("save-all", /^Saved the game/);
  const replace = (name: string, from: string, to: string) => {
    rmSync(join(to, name), { recursive: true, force: true });
    cpSync(join(from, name), join(to, name), { recursive: true });
  };
  return {
    name: "server back with an older world",
    outage: true,
    prepare: async () => {
      await save();
      // A world that nobody has changed has no files.
      mkdirSync(join(data, "worlds/world"), { recursive: true });
      // A world may be deleted as it is being copied.
      await eventually(() => ["worlds", ...people].map((name) => replace(name, data, copy)));
    },
    inject: async () => {
      await save();
      await deployment.server.program.kill();
      const worlds = readdirSync(join(copy, "worlds")).map((name) => join("worlds", name));
      for (const name of [...worlds, ...people].filter((each) => existsSync(join(data, each)))) {
        replace(name, copy, data);
      }
      return () => deployment.startServer();
    },
  };
}
