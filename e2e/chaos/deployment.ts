import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PATIENT } from "../chess/settings.ts";
import type { Client } from "../harness/client.ts";
import { BRIDGE_PASSWORD, SIDECAR_LOGIN } from "../harness/nats.ts";
import { type Program, REPOSITORY } from "../harness/program.ts";
import type { Sandbox } from "../harness/sandbox.ts";
import { freePort, HOST, type Server } from "../harness/server.ts";
import type { Transcript } from "../harness/transcript.ts";
import { SHORT_MATCH } from "../settlers/match.ts";
import { rewardCommand } from "./ledger.ts";

const SIDECAR = join(REPOSITORY, "build/chaos-sidecar");
const STARTED = /Started the sidecar as process (\d+)/;

const GAMES = {
  chess: {
    ...PATIENT,
    clock: "G/600",
    // The same two players play all day, and the ledger wants each game rated and rewarded.
    rated_games_per_pair: 0,
    rewards_per_pair: 0,
    victory_commands: [rewardCommand("{board} {player}")],
  },
  settlers: {
    ...SHORT_MATCH,
    points_to_win: 3,
    players_to_start: 2,
    regrow_time: 3600,
    bot_rewards: 0,
    victory_commands: [rewardCommand("settlers {player}")],
  },
};

/** What a full server plays besides. */
const MORE_GAMES = {
  chess: {
    ...GAMES.chess,
    tournament_break: 1,
    tournament_prize_players: 3,
    tournament_prizes: [`1 ${rewardCommand("prize {player}")}`],
  },
  settlers: {
    ...GAMES.settlers,
    modes: {
      // Its bots can build only what they start with.
      party: {
        bots: true,
        points_to_win: 10,
        starting_resources: 0,
        resource_timer: 86400,
        tree_difficulty: 100,
        clay_difficulty: 100,
        refine_amount: 24,
        absence_grace: 1,
        stand_in_after: 1,
      },
    },
  },
};

export interface Topology {
  id: string;
  players: string[];
  /** Without these, the first player is the operator. */
  operators?: string[];
  /** Whether the server has a website and the neighbour, and plays all that there is. */
  full?: boolean;
  bridgeUrls: string[];
  /** Without these, the server runs the sidecar, and the sidecar runs NATS. */
  sidecarUrls?: string[];
}

/** A game server with its sidecar and its players, through all their restarts. */
export class Deployment {
  server!: Server;
  /** Unset while the server runs it. */
  sidecar: Program | undefined;
  /** Counts the ends of faults. What was seen in an earlier era may no longer hold. */
  era = 0;
  /** Whether a copy has been begun that will take the server's place. */
  isBeingCopied = false;
  /** How many have taken it. */
  copies = 0;
  /** The players who have logged out on purpose. */
  readonly away = new Set<string>();
  /** Where the website listens, if there is one. */
  site = "";
  private readonly clients = new Map<string, Client>();

  constructor(
    readonly sandbox: Sandbox,
    readonly topology: Topology,
  ) {}

  async open(): Promise<void> {
    if (this.topology.full) {
      this.site = `${HOST}:${await freePort()}`;
    }
    if (this.topology.sidecarUrls) {
      this.sidecar = this.runSidecar(this.sandbox);
    } else {
      this.sandbox.configure(this.settings);
    }
    await this.startServer();
    await this.server.askSidecar("set.status", /^Matches/);
    await this.gather();
  }

  /** Runs a sidecar for this server, in the data folder of any sandbox. */
  runSidecar(sandbox: Sandbox): Program {
    const { id, sidecarUrls: urls = [] } = this.topology;
    sandbox.configure({
      ...this.settings,
      sidecar: { server_id: id },
      nats: { urls, replicas: urls.length, ...SIDECAR_LOGIN },
    });
    return sandbox.run(`the sidecar of ${id}`, SIDECAR, ["serve", "--data", sandbox.data]);
  }

  async startServer(): Promise<void> {
    const { id, players, operators = players.slice(0, 1), bridgeUrls, sidecarUrls, full: neighbour } = this.topology;
    if (!sidecarUrls) {
      // The sidecar keeps the password that it finds, so the bridge can be given it along with another address.
      mkdirSync(this.sandbox.data, { recursive: true });
      writeFileSync(join(this.sandbox.data, "link.json"), JSON.stringify({ password: BRIDGE_PASSWORD }));
    }
    const env = {
      PARLOR_BRIDGE_URLS: bridgeUrls.join(),
      PARLOR_BRIDGE_SERVER_ID: id,
      PARLOR_BRIDGE_USER: sidecarUrls ? `bridge-${id}` : "bridge",
      PARLOR_BRIDGE_PASSWORD: BRIDGE_PASSWORD,
    };
    this.server = await this.sandbox.startServer({ sidecar: !sidecarUrls, binary: SIDECAR, operators, neighbour, env });
  }

  /** Logs in whoever is not there, and begins a new era. */
  async gather(): Promise<void> {
    const wanted = this.topology.players.filter((name) => !this.away.has(name));
    const absent = wanted.filter((name) => !this.clients.has(name) || this.client(name).gone);
    await Promise.all(absent.map(async (name) => this.clients.set(name, await this.sandbox.join(this.server, name))));
    this.isBeingCopied = false;
    this.era++;
  }

  client(name: string): Client {
    const client = this.clients.get(name);
    assert.ok(client, `${name} has not logged in`);
    return client;
  }

  private get settings(): object {
    return this.topology.full ? { ...MORE_GAMES, web: { listen: this.site } } : GAMES;
  }

  get sidecarLog(): Transcript {
    return (this.sidecar ?? this.server.program).log;
  }

  get sidecarPid(): number {
    const pid =
      this.sidecar?.pid ?? STARTED.exec(this.sidecarLog.lines.findLast((line) => STARTED.test(line)) ?? "")?.[1];
    assert.ok(pid, "no sidecar has been started");
    return Number(pid);
  }

  /** Kills the sidecar, and returns what brings it back. */
  async killSidecar(): Promise<() => Promise<void>> {
    const from = this.sidecarLog.lines.length;
    if (!this.sidecar) {
      process.kill(this.sidecarPid, "SIGKILL");
      return async () => void (await this.sidecarLog.find(STARTED, from));
    }
    await this.sidecar.kill();
    return async () => {
      this.sidecar = this.runSidecar(this.sandbox);
    };
  }
}

/** The port of a sandbox's built-in NATS, if that has started. */
export function builtInPort(sandbox: Sandbox): number | undefined {
  const port = /"url": "[^"]*:(\d+)"/.exec(readFileSync(join(sandbox.data, "link.json"), "utf8"))?.[1];
  return port ? Number(port) : undefined;
}
