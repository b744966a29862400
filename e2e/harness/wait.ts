import { AsyncLocalStorage } from "node:async_hooks";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a failing test waits this long, so it is sized for a machine under heavy load. */
export const PATIENCE_MS = 120_000;
const POLL_MS = 20;
const SLOWEST_POLL_MS = 100;

/** A failure that waiting won't cure, such as a process that has ended. */
export class FatalError extends Error {}

const abortChecks = new AsyncLocalStorage<() => boolean>();

/** Runs some work in which every wait fails as soon as `givenUp` holds. */
export function unless<T>(givenUp: () => boolean, work: () => Promise<T>): Promise<T> {
  return abortChecks.run(givenUp, work);
}

/** Repeats a check until it no longer throws, and throws its last complaint if that takes too long. */
export async function eventually<T>(check: () => T | Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const began = performance.now();
    try {
      return await check();
    } catch (complaint) {
      if (complaint instanceof FatalError || performance.now() > deadline || abortChecks.getStore()?.()) {
        throw complaint;
      }
    }
    // A costly check, such as of a whole board, must leave the cores to what it waits for.
    await sleep(Math.min(POLL_MS + 3 * (performance.now() - began), SLOWEST_POLL_MS));
  }
}

/** Waits for a truthy value, and returns it. */
export function until<T>(what: string, probe: () => T, patienceMs = PATIENCE_MS): Promise<NonNullable<T>> {
  return eventually(() => {
    const value = probe();
    if (!value) {
      throw new Error(`gave up waiting for ${what}`);
    }
    return value;
  }, patienceMs);
}
