import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { HOST } from "../harness/server.ts";

/** Up is toward NATS. */
export type Direction = "up" | "down";

/** What is wrong with a link. Bytes are never reordered, as in TCP. */
export interface Impairment {
  /** Connections are closed, and new ones too. */
  cut?: boolean;
  /** Nothing passes in these directions until the trouble is over. */
  silent?: Direction[];
  delayMs?: number;
  /** How many times the next message is delivered. NATS's own commands always pass once. */
  copies?: (direction: Direction) => number;
}

const PUMP_MS = 5;

/** Stands between NATS and a client, and knows where each of their messages ends. */
export class Relay {
  private impairment: Impairment = {};
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer((client) => this.accept(client));

  /** Asks `target` for NATS's port at each connection. Without one, it refuses. */
  private constructor(private readonly target: () => number | undefined) {}

  static async start(target: () => number | undefined): Promise<Relay> {
    const relay = new Relay(target);
    await once(relay.listener.listen(0, HOST), "listening");
    return relay;
  }

  get url(): string {
    return `nats://${HOST}:${(this.listener.address() as AddressInfo).port}`;
  }

  impair(impairment: Impairment): void {
    this.impairment = impairment;
    for (const socket of impairment.cut ? this.sockets : []) {
      socket.destroy();
    }
  }

  close(): void {
    this.impair({ cut: true });
    this.listener.close();
  }

  private accept(client: Socket): void {
    const port = this.target();
    if (this.impairment.cut || !port) {
      client.destroy();
      return;
    }
    const nats = connect(port, HOST);
    this.carry(client, nats, "up");
    this.carry(nats, client, "down");
  }

  private carry(from: Socket, to: Socket, direction: Direction): void {
    let unread = Buffer.alloc(0);
    const queue: { frame: Buffer; arrived: number }[] = [];
    const pump = () => {
      const { silent, delayMs = 0 } = this.impairment;
      while (queue[0] && !silent?.includes(direction) && queue[0].arrived + delayMs <= performance.now()) {
        to.write(queue[0].frame);
        queue.shift();
      }
    };
    const timer = setInterval(pump, PUMP_MS);
    this.sockets.add(from.setNoDelay());
    from.on("data", (data) => {
      unread = Buffer.concat([unread, data]);
      for (let next = firstFrame(unread); next; next = firstFrame(unread)) {
        const copies = next.isMessage ? (this.impairment.copies?.(direction) ?? 1) : 1;
        queue.push(...Array(copies).fill({ frame: unread.subarray(0, next.length), arrived: performance.now() }));
        unread = unread.subarray(next.length);
      }
      pump();
    });
    from.on("error", () => from.destroy());
    from.on("close", () => {
      clearInterval(timer);
      this.sockets.delete(from);
      to.destroy();
    });
  }
}

/** A frame is a line. That of a message ends in the number of bytes that follow it, before another line end. */
function firstFrame(bytes: Buffer): { length: number; isMessage: boolean } | undefined {
  const end = bytes.indexOf("\r\n");
  const size = /^H?(?:PUB|MSG) .* (\d+)$/.exec(bytes.toString("latin1", 0, Math.max(end, 0)))?.[1];
  const length = end + 2 + (size ? Number(size) + 2 : 0);
  return end >= 0 && length <= bytes.length ? { length, isMessage: size !== undefined } : undefined;
}
