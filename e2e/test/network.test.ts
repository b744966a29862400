import assert from "node:assert/strict";
import { Vec3 } from "vec3";
import { Board } from "../chess/board.ts";
import { PATIENT } from "../chess/settings.ts";
import { stockStyle } from "../chess/style.ts";
import type { Client } from "../harness/client.ts";
import { BRIDGE_PASSWORD, NatsNode, SIDECAR_LOGIN } from "../harness/nats.ts";
import { Sandbox } from "../harness/sandbox.ts";
import { scenario } from "../harness/scenario.ts";
import type { Server } from "../harness/server.ts";
import { eventually } from "../harness/wait.ts";
import { SHORT_MATCH } from "../settlers/match.ts";

const GROUND = new Vec3(4, 63, 4);
const SIGN = GROUND.offset(0, 1, 0);

/** A player behind a proxy, which reads Connect from their connection and logs them in to the server that it names. */
class Traveller {
  client!: Client;
  /** What they held when the proxy was last asked to move them. */
  carried: string[] = [];
  private asked: string | undefined;

  constructor(
    readonly name: string,
    private readonly join: (server: string, name: string) => Promise<Client>,
  ) {}

  async logIn(server: string): Promise<void> {
    const client = await this.join(server, this.name);
    this.client = client;
    this.asked = undefined;
    if (this.name.startsWith(".")) {
      // Floodgate gives such a name to a player whose client is Geyser.
      client.bot._client.writeChannel("minecraft:brand", "Geyser");
    }
    // A proxy says that it listens, or Paper would send it nothing.
    client.bot._client.write("custom_payload", { channel: "minecraft:register", data: Buffer.from("bungeecord:main") });
    client.bot._client.on("custom_payload", ({ channel, data }: { channel: string; data: Buffer }) => {
      const end = channel === "bungeecord:main" ? 2 + data.readUInt16BE(0) : 0;
      if (end && data.toString("utf8", 2, end) === "Connect" && this.client === client) {
        this.asked = data.toString("utf8", end + 2, end + 2 + data.readUInt16BE(end));
        this.carried = client.bot.inventory.items().map(({ name }) => name);
      }
    });
  }

  async isSentTo(server: string): Promise<void> {
    assert.equal(await this.client.until("the proxy to be asked", () => this.asked), server);
    this.client.quit();
    await this.logIn(server);
  }
}

scenario("a party goes from a lobby to games on another server, and comes back", async (sandbox, step) => {
  const [nats] = await NatsNode.start(sandbox, 1);
  const other = new Sandbox();
  const open = (box: Sandbox, id: string, sections: object) => {
    box.configure({ ...sections, sidecar: { server_id: id }, nats: { urls: [nats.url], ...SIDECAR_LOGIN } });
    const env = {
      PARLOR_BRIDGE_URLS: nats.url,
      PARLOR_BRIDGE_SERVER_ID: id,
      PARLOR_BRIDGE_USER: `bridge-${id}`,
      PARLOR_BRIDGE_PASSWORD: BRIDGE_PASSWORD,
    };
    return box.startServer({ sidecar: false, operators: id === "hub" ? ["Ann"] : [], env });
  };
  try {
    const offered = {
      chess: { servers: ["main"], command: "chess play 10" },
      settlers: { servers: ["main"], command: "set.q" },
    };
    const [hub, games] = await Promise.all([
      open(other, "hub", { chess: { enabled: false }, settlers: { enabled: false }, network: { games: offered } }),
      open(sandbox, "main", {
        chess: PATIENT,
        settlers: { ...SHORT_MATCH, bots: true },
        network: { proxy_name: "games", return_after: 2 },
      }),
    ]);
    const servers: Record<string, Server> = { hub, games };
    const join = (server: string, name: string) => sandbox.join(servers[server] as Server, name);
    const [ann, bob] = [new Traveller("Ann", join), new Traveller(".Bob", join)];
    const reads = (words: RegExp) =>
      ann.client.until(`the sign to say ${words}`, () =>
        words.test(JSON.stringify(ann.client.bot.blockAt(SIGN)?.entity ?? "")),
      );
    // On a loaded machine, the game server may be too slow to answer the first time.
    const setOff = (ask: () => void | Promise<void>) =>
      eventually(async () => {
        const { input } = await ann.client.chat.after(ask, /^Sending you|^The server for|too late/);
        assert.match(input, /^Sending you/);
      });
    await other.startSidecar(hub);
    await Promise.all([ann.logIn("hub"), bob.logIn("hub")]);

    await step("a sign says that the game server has no sidecar", async () => {
      await hub.teleport(ann.client, GROUND.offset(0.5, 1, 2.5));
      await hub.ask("give Ann oak_sign", /^Gave/);
      const { hands, chat } = ann.client;
      await hands.hold("oak_sign");
      await chat.after(() => hands.putUpSign(GROUND, "[Parlor]", "chess"), /joins the queue for chess/);
      await reads(/chess.*Offline/);
      await ann.client.ask("/parlor play chess", /^The server for chess is offline/);
    });

    let sidecar = await sandbox.startSidecar(games);
    await new Board("park", stockStyle(), new Vec3(45, 63, 10), "south").create(games);

    await step("the sign sends a party, whose game starts though the sidecar is killed on their way", async () => {
      await bob.client.roundTrip();
      const invite = () => ann.client.bot.chat("/parlor party invite .Bob");
      const [, typed = ""] = await bob.client.chat.after(invite, /^Ann invites you.*\[Accept\] (\/.*) \[Decline\]/);
      await bob.client.ask(typed, /^You have joined the party/);
      await reads(/chess.*Click to join/);
      await setOff(() => ann.client.hands.placeOn(SIGN));
      await sidecar.kill();
      await Promise.all([ann.isSentTo("games"), bob.isSentTo("games")]);
      sidecar = await sandbox.startSidecar(games);
      await Promise.all([ann, bob].map(({ client }) => client.chat.find(/You are (White|Black)/)));
    });

    await step("they come back after the game, still a party", async () => {
      await games.ask("give .Bob diamond", /^Gave/);
      await games.ask("chess abort park", /^The board park is free/);
      await Promise.all([ann.isSentTo("hub"), bob.isSentTo("hub")]);
      await bob.client.ask("/parlor party list", /^Ann \(leader\)/);
    });

    await step("they queue for Settlers together, and Bob leaves its match with his own things", async () => {
      await setOff(() => ann.client.bot.chat("/parlor play settlers"));
      await Promise.all([ann.isSentTo("games"), bob.isSentTo("games")]);
      await bob.client.chat.find(/^A party of 2 joined the queue/);
      await games.ask("set.start", /^Starting a match/);
      await bob.client.until("the match's items", () =>
        bob.client.bot.inventory.items().some(({ name }) => name !== "diamond"),
      );
      await games.ask("set.stop", /^Stopped the match/);
      await bob.isSentTo("hub");
      assert.deepEqual(bob.carried, ["diamond"]);
    });
    assert.deepEqual(other.errors(), []);
  } catch (failure) {
    console.log(other.report());
    throw failure;
  } finally {
    await other.close();
  }
});
