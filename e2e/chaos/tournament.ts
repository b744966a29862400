import assert from "node:assert/strict";
import { Chess } from "chess.js";
import { allSee } from "../chess/oracle.ts";
import type { Client } from "../harness/client.ts";
import { Activity, type Step } from "./activity.ts";
import type { AdjourningPlay } from "./adjourning.ts";
import { checkCount, checkReward, type State } from "./ledger.ts";
import { checkWins, comparable, randomMove } from "./moves.ts";
import type { Random } from "./random.ts";
import type { RunRecord } from "./record.ts";

/** The first organises, and each beats those after them. */
export const ENTRANTS: [string, string, string] = ["Eve", "Fay", "Ivy"];
/** With three players, each round has one game and one bye. */
const ROUNDS = 3;
const FINAL_POINTS = "Eve 3, Fay 2, Ivy 1";
/** As many as a prize needs. */
const PLIES = 20;
const START = comparable(new Chess().fen());

/** Three players who play a Swiss each time that they are lent a board. */
export class TournamentPlay extends Activity {
  private created = 0;
  private wins = 0;
  private game = new Chess();
  /** The game that is on, White first. Games start by themselves, so that is not in the account. */
  private pair: [string, string] | undefined;
  private standings = "";

  constructor(
    private readonly lender: AdjourningPlay,
    record: RunRecord,
    private readonly random: Random,
  ) {
    super(lender.deployment, record, ENTRANTS, {});
  }

  async begin(): Promise<void> {}

  get live(): Chess | undefined {
    return this.account.state.position ? this.game : undefined;
  }

  protected async observe(): Promise<State> {
    const lines = await this.ask(this.players[0], "/chess tournament standings", "/chess list", "/chess fen");
    const answer = lines.join("\n");
    const [, white = "", black = ""] = /^\w+: (\w+) against (\w+)/m.exec(answer) ?? [];
    this.pair = ENTRANTS.includes(white) ? [white, black] : undefined;
    this.standings = answer;
    const position = this.pair ? comparable(`${/^(\w+\/){7}.*/m.exec(answer)?.[0]}`) : START;
    return { ...readStandings(answer), ...(position !== START && { position }) };
  }

  protected async next(): Promise<Step | undefined> {
    const { state } = this.account;
    const [organiser] = this.players;
    if (this.laps === this.created) {
      return this.lender.isBoardLent ? this.creation() : undefined;
    }
    const absent = this.players.find(({ name }) => !state[`${name}'s entries`]);
    if (absent) {
      return {
        what: "entry",
        actor: absent,
        after: { ...state, [`${absent.name}'s entries`]: 1 },
        send: "/chess tournament join",
        confirmation: /^You have joined the tournament/,
      };
    }
    if (!state.started) {
      return {
        what: "start of the tournament",
        moment: "a round being paired",
        actor: organiser,
        after: { ...state, started: 1 },
        send: "/chess tournament start",
        confirmation: /^The chess tournament \w+ has started/,
      };
    }
    if (this.pair) {
      const pair = this.pair.map((name) => this.deployment.client(name)) as [Client, Client];
      return randomMove(this.game, PLIES, pair, this.random, state) ?? this.resignation(this.pair);
    }
    if (this.standings.includes(`, cup${this.created}, ended on `)) {
      this.laps++;
      this.record.tally("Played", "tournament finished");
      this.lender.isBoardLent = false;
    }
    return undefined;
  }

  protected async inspect(): Promise<void> {
    const [winner] = this.players;
    const finished = checkFinal(this.standings, this.created);
    checkReward(this.deployment.sandbox.printed, `prize ${winner.name}`, finished);
    checkWins(winner.name, await this.ask(winner, `/chess stats ${winner.name}`), this.wins);
    if (this.pair) {
      await allSee([this.deployment.client(this.pair[0])], this.lender.board, this.game);
    }
  }

  private creation(): Step {
    const name = `cup${this.created + 1}`;
    return {
      what: `creation of ${name}`,
      actor: this.players[0],
      after: { tournament: name },
      send: `/chess tournament create swiss ${name} G/600 ${ROUNDS} +600`,
      confirmation: /^The tournament \w+ is created/,
      onEntry: () => void this.created++,
    };
  }

  private resignation(pair: [string, string]): Step {
    const [winner, loser] = pair.toSorted() as [string, string];
    const { position: _, ...state } = this.account.state;
    const oneMore = (key: string) => ({ [key]: Number(state[key] ?? 0) + 1 });
    return {
      kind: "tournament game won",
      what: "resignation in the tournament",
      moment: "a tournament's round ending",
      actor: this.deployment.client(loser),
      after: { ...state, ...oneMore(`${winner}'s wins`), ...oneMore(`${loser}'s losses`) },
      send: "/chess resign confirm",
      confirmation: /^You lost to \w+ by resignation/,
      onEntry: () => {
        [this.game, this.pair] = [new Chess(), undefined];
        this.wins += Number(winner === ENTRANTS[0]);
      },
    };
  }
}

/** Reads the answer to `/chess tournament standings`, which is of the open tournament, or else the latest. */
export function readStandings(answer: string): State {
  const tournament = /^Tournament (?:\d+, )?(cup\d+)/m.exec(answer)?.[1];
  if (!tournament) {
    assert.match(answer, /^No tournament has been played yet/m);
    return {};
  }
  const state: State = { tournament };
  const rows = answer.matchAll(/^\d+\. (\w+)(?: \(\d+\)|, \S+ points? \(won (\d+), drew (\d+), lost (\d+))/gm);
  for (const [, name, wins, draws, losses] of rows) {
    const counts = { entries: Number(state[`${name}'s entries`] ?? 0) + 1, wins, draws, losses };
    for (const [what, count] of Object.entries(counts).filter(([, each]) => Number(each) > 0)) {
      state[`${name}'s ${what}`] = Number(count);
    }
    Object.assign(state, wins && { started: 1 });
  }
  return state;
}

/** Throws unless the latest tournament, if it has ended, is recorded once with all its points. Returns how many have. */
export function checkFinal(answer: string, created: number): number {
  const number = /^Tournament (\d+), /m.exec(answer)?.[1];
  if (!number) {
    return Math.max(created - 1, 0);
  }
  checkCount("recorded tournaments", Number(number), created);
  const points = [...answer.matchAll(/^\d+\. (\w+), (\S+) points? \(won/gm)].map(([, name, n]) => `${name} ${n}`);
  assert.equal(points.join(", "), FINAL_POINTS);
  return created;
}
