import type { Client } from "../harness/client.ts";

/** The ten moves a side that a reward needs. White can then mate by Qxf7. */
export const TEN_MOVES = "a3 a6 a4 a5 h3 h6 h4 h5 b3 b6 c3 c6 g3 g6 e4 e5 Bc4 Bb7 Qf3 Na6";

/** Types moves for two players in turn, each once the last has been announced. */
export async function typeMoves(first: Client, second: Client, moves: string): Promise<void> {
  for (const [ply, san] of moves.split(" ").entries()) {
    const mover = ply % 2 === 0 ? first : second;
    await mover.ask(`/chess move ${san}`, new RegExp(`^\\d+\\.+ \\S+ \\(${mover.name}, `));
  }
}

/** Types moves against the computer, and waits for its reply to each. */
export async function typeAgainstComputer(player: Client, moves: string): Promise<void> {
  for (const san of moves.split(" ")) {
    await player.ask(`/chess move ${san}`, /^\d+\.+ \S+ \(Computer /);
  }
}

/** Has one player type a line, and waits until they and another have each heard something. */
export async function exchange(typist: Client, line: string, own: RegExp, other: Client, theirs = own): Promise<void> {
  await other.chat.after(() => typist.ask(line, own), theirs);
}

/** Accepts a challenge or a request to resume, and waits until it is closed, so that another can follow. */
export async function accept(player: Client, asker: Client): Promise<void> {
  await exchange(player, "/chess accept", /^The game (has started|goes on)\./, asker);
  await position(player);
}

/** Starts a game by a challenge on some terms. */
export async function challenge(white: Client, black: Client, terms: string): Promise<void> {
  await black.chat.after(() => white.bot.chat(`/chess challenge ${black.name} white ${terms}`), / challenges you /);
  await accept(black, white);
}

/** Takes up an adjourned game again. */
export async function resume(asker: Client, other: Client): Promise<void> {
  await other.chat.after(() => asker.bot.chat("/chess resume"), / asks to resume your adjourned game\./);
  await accept(other, asker);
}

/** The FEN of a player's board. A player's commands run in order, so their earlier ones are over by then. */
export async function position(player: Client): Promise<string> {
  const [fen] = await player.ask("/chess fen", /^(\w+\/){7}.*/);
  return fen;
}
