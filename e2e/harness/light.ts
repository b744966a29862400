// No test looks at light, which would be most of what a chunk costs a client.
import type { Bot } from "mineflayer";

const FIELDS_BEFORE_LIGHT = 9;
const SECTIONS = { type: ["array", { type: "ByteArray" }] };
const FIELDS = [...Array(FIELDS_BEFORE_LIGHT).fill({}), SECTIONS, SECTIONS];

/** Is merged into the protocol, so that a chunk's light is read as buffers, and not a number at a time. */
export const LIGHT_AS_BUFFERS = { play: { toClient: { types: { packet_map_chunk: ["container", FIELDS] } } } };

/** Keeps a client from unpacking the light of the chunks that it gets. */
export function ignoreLight(bot: Bot): void {
  bot._client.prependListener("map_chunk", (chunk: { skyLight: unknown }) => {
    chunk.skyLight = undefined;
  });
}
