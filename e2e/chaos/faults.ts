import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { NatsNode } from "../harness/nats.ts";
import { eventually, until } from "../harness/wait.ts";
import type { Random } from "./random.ts";
import type { Relay, Trouble } from "./relay.ts";
import type { Site } from "./site.ts";

/** Ends a fault, and returns as soon as what failed is back. */
export type Mend = () => unknown;

export interface Fault {
  name: string;
  /** Whether nobody can play from when `strike` returns until the mending, so that no clock may run. */
  outage?: boolean;
  /** Whether it ends at once, or by itself. */
  instant?: boolean;
  /** Runs before the play that the fault interrupts. That play then builds and deletes no board and no island. */
  prepare?(): Promise<void>;
  strike(): Mend | Promise<Mend>;
}

/** The faults of any server. Its bridge reaches NATS through `link`. */
export function serverFaults(site: Site, link: Relay, random: Random): Fault[] {
  const killServer = async () => {
    // The sidecar, if it is the server's, is left to notice.
    process.kill(site.server.program.pid, "SIGKILL");
    await site.server.program.status();
    return () => site.startServer();
  };
  return [
    { name: "sidecar killed", outage: true, instant: !site.sidecar, strike: () => site.killSidecar() },
    {
      name: "sidecar killed, and again as it starts",
      instant: true,
      strike: async () => {
        await (await site.killSidecar())();
        await sleep(random.between(0, 300));
        return site.killSidecar();
      },
    },
    { name: "server killed", outage: true, strike: killServer },
    olderWorld(site),
    { name: "sidecar frozen", outage: true, strike: () => freeze(site.sidecarPid) },
    { name: "server frozen", outage: true, strike: () => freeze(site.server.program.pid) },
    { name: "link cut", outage: true, strike: () => trouble(link, { cut: true }) },
    { name: "link silent", outage: true, strike: () => trouble(link, { silent: ["up", "down"] }) },
    {
      name: "link silent toward the server",
      outage: true,
      // The sidecar can know of it only once the bridge has missed its beats.
      strike: () => sleep(900, trouble(link, { silent: ["down"] })),
    },
    { name: "link delayed", strike: () => trouble(link, { delayMs: random.between(100, 2500) }) },
    { name: "messages dropped", strike: () => meddle(link, random, 0) },
    { name: "messages doubled", strike: () => meddle(link, random, 2) },
    {
      name: "server's disk failing",
      strike: async () => {
        const mend = failWrites(site.server.program.pid);
        await site.server.ask("save-all", /^Unable to save/);
        return mend;
      },
    },
    {
      name: "game panicking",
      strike: async () => {
        const light = () => site.server.askSidecar("chaos panic on", /^Panics are on/);
        await site.sidecarLog.after(light, /panic: a game's bug/);
        return () => site.server.askSidecar("chaos panic off", /^Panics are off/);
      },
    },
  ];
}

export function builtInFaults(site: Site): Fault[] {
  const strike = async () => {
    const from = site.sidecarLog.lines.length;
    const mend = failWrites(site.sidecarPid);
    await site.sidecarLog.find(/The disk is full or failing/, from);
    return mend;
  };
  return [{ name: "sidecar's disk failing", outage: true, strike }];
}

/** The sidecar reaches `nats` through `storeLink`. */
export function externalFaults(site: Site, nats: NatsNode, storeLink: Relay, random: Random): Fault[] {
  const killNats = async () => {
    await nats.program.kill();
    return () => nats.run();
  };
  return [
    { name: "NATS killed", outage: true, strike: killNats },
    { name: "NATS frozen", outage: true, strike: () => freeze(nats.program.pid) },
    {
      name: "NATS's disk failing",
      outage: true,
      strike: async () => {
        await site.sidecarLog.after(() => failWrites(nats.program.pid), /did not confirm a write/);
        // NATS takes no more writes until it is restarted.
        return async () => (await killNats())();
      },
    },
    { name: "sidecar cut off from NATS", outage: true, strike: () => trouble(storeLink, { cut: true }) },
    { name: "sidecar's writes and their answers dropped", strike: () => meddle(storeLink, random, 0) },
    { name: "sidecar's writes and their answers doubled", strike: () => meddle(storeLink, random, 2) },
  ];
}

export function freeze(pid: number): Mend {
  process.kill(pid, "SIGSTOP");
  return () => process.kill(pid, "SIGCONT");
}

/** With no file allowed a size, each write to one fails. */
function failWrites(pid: number): Mend {
  const limit = (size: string) => execFileSync("prlimit", ["--pid", `${pid}`, `--fsize=${size}:`]);
  limit("0");
  return () => limit("unlimited");
}

function trouble(relay: Relay, how: Trouble): Mend {
  relay.suffer(how);
  return () => relay.suffer({});
}

/** Has one message in four delivered some number of times, and returns once that has happened in each direction. */
async function meddle(relay: Relay, random: Random, times: number): Promise<Mend> {
  const dice = random.branch(`${random.between(0, 1e9)}`);
  const hit = new Set<string>();
  const mend = trouble(relay, { copies: (direction) => (dice.oneIn(4) && hit.add(direction) ? times : 1) });
  await until("a message to meddle with in each direction", () => hit.size === 2);
  return mend;
}

/** The server saves, is killed together with any sidecar of its own, and starts from an earlier copy of its worlds and players. */
function olderWorld(site: Site): Fault {
  const { data, folder } = site.stage;
  const copy = join(folder, "backup");
  const save = () => site.server.ask("save-all", /^Saved the game/);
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
      await eventually(() => ["worlds", "players"].map((name) => replace(name, data, copy)));
    },
    strike: async () => {
      await save();
      await site.server.program.kill();
      const worlds = readdirSync(join(copy, "worlds")).map((name) => join("worlds", name));
      for (const name of [...worlds, "players"].filter((each) => existsSync(join(data, each)))) {
        replace(name, copy, data);
      }
      return () => site.startServer();
    },
  };
}
