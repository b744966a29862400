import type { Readable } from "node:stream";
import type { Bot } from "mineflayer";

/** Whether to stall clients and logs at random, as a busy machine may. A test must pass all the same. */
const LAGS = Boolean(process.env.PARLOR_TEST_LAG);
const STALL_CHANCE = 0.25;
/** Longer than the polling of a wait, which therefore ends in the middle of a change. */
const STALL_MS = 110;
/** A client earns a stall this often and can save up a few, so it always catches up. */
const STALL_EVERY_MS = 300;
const SAVED_STALLS = 4;
/** These come all the time, and would use up the stalls. */
const BACKGROUND = /entity_(move|look|head|velocity|teleport)|sync_entity|rel_entity|update_time|particles|light/;

/** Stalls what a client hears, mostly between packets of different kinds, and what it says. */
export function lagClient(bot: Bot): void {
  if (!LAGS) {
    return;
  }
  const wire = bot._client as Bot["_client"] & { deserializer: Readable };
  let last = "";
  let spentUntil = 0;
  // A kick must come before the end, and a packet after it could start a timer that keeps the process alive.
  wire.prependListener("end", () => {
    spentUntil = Infinity;
    while (wire.deserializer.readableLength > 0) {
      wire.deserializer.read();
    }
    wire.deserializer.removeAllListeners("data");
  });
  wire.on("packet", (_, { name, state }) => {
    const { deserializer, socket } = wire;
    const chance = name === last || BACKGROUND.test(name) ? STALL_CHANCE / 20 : STALL_CHANCE;
    last = name;
    const now = performance.now();
    if (state === "play" && spentUntil < now && Math.random() < chance) {
      spentUntil = Math.max(spentUntil, now - SAVED_STALLS * STALL_EVERY_MS) + STALL_EVERY_MS;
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
