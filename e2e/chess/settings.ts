import { Chess } from "chess.js";

/**
 * Timers that no slow machine can reach, for the chess section of config.yml.
 * A short one is safe only once its position is ready.
 */
export const PATIENT = {
  challenge_time: 3600,
  first_move_time: 3600,
  idle_time: 86400,
  disconnect_grace: 86400,
  restart_grace: 86400,
};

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
