import assert from "node:assert/strict";
import { Chess } from "chess.js";
import type { Sandbox } from "../harness/sandbox.ts";
import type { Server } from "../harness/server.ts";
import { eventually } from "../harness/wait.ts";

/** Timers that no slow machine can reach, for the chess section of config.yml. */
export const PATIENT = {
  challenge_time: 3600,
  first_move_time: 3600,
  idle_time: 86400,
  disconnect_grace: 86400,
  restart_grace: 86400,
};

/** Changes the chess settings of a running server. A short timer is safe only once its position is ready. */
export async function reconfigure(sandbox: Sandbox, server: Server, chess: object): Promise<void> {
  sandbox.configure({ chess });
  await server.program.log.after(() => server.ask("parlor reload", /^Reloaded config\.yml/), /Connected to sidecar/);
  // The server's thread may hear of the new session a tick after the log has.
  await eventually(async () => {
    const { input } = await server.ask("chess list", / free\b|^Parlor/);
    assert.doesNotMatch(input, /^Parlor/);
  });
}

/** A `uci_command` that answers each of White's moves in a game with Black's. */
export function scriptedEngine(moves: string): string[] {
  const game = new Chess();
  const plies = moves.split(" ").map((san) => game.move(san).lan);
  const replies = plies.flatMap((reply, ply) => (ply % 2 === 1 ? [`${plies[ply - 1]}) reply=${reply};;`] : []));
  const script = `while read -r line; do case $line in
    uci) echo uciok;;
    isready) echo readyok;;
    position*) case \${line##* } in ${replies.join(" ")} esac;;
    go*) echo bestmove $reply;;
  esac; done`;
  return ["sh", "-c", script];
}

/** A time zone in which it is about noon, so that no daily limit starts afresh during a test. */
export function zoneAtNoon(): string {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}
