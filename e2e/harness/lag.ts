import type { Readable } from "node:stream";
import type { Bot } from "mineflayer";

/** Whether to stall clients and logs at random, as a busy machine may. A test must pass all the same. */
const LAGS = Boolean(process.env.PARLOR_TEST_LAG);
const STALL_CHANCE = 0.25;
/** Longer than the polling of a wait, which therefore ends in the middle of a change. */
const STALL_MS = 110;
/** A stream that has fallen this many stalls behind catches up. */
const STALLS_IN_A_ROW = 3;

/** Stalls what a client hears, mostly between packets of different kinds, and what it says. */
export function lagClient(bot: Bot): void {
  if (!LAGS) {
    return;
  }
  const wire = bot._client as Bot["_client"] & { deserializer: Readable };
  let last = "";
  let stalls = 0;
  wire.on("packet", (_, { name, state }) => {
    const { deserializer, socket } = wire;
    const chance = name === last ? STALL_CHANCE / 10 : STALL_CHANCE;
    last = name;
    stalls = deserializer.readableLength > 0 ? stalls : 0;
    if (state === "play" && stalls < STALLS_IN_A_ROW && Math.random() < chance) {
      stalls++;
      stall(deserializer);
      if (Math.random() < STALL_CHANCE) {
        socket.cork();
        setTimeout(() => socket.uncork(), STALL_MS);
      }
    }
  });
}

/** Stalls what a program prints. */
export function lagOutput(output: Readable): void {
  if (LAGS) {
    const timer = setInterval(() => Math.random() < STALL_CHANCE && stall(output), STALL_MS);
    output.once("close", () => clearInterval(timer));
  }
}

function stall(stream: Readable): void {
  stream.pause();
  setTimeout(() => stream.resume(), STALL_MS);
}
