package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Token;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** Ann can be taken on a visit that puts her things away, while Bob stays as he is. */
abstract class StashFixture extends PaperFixture {
  protected static final Token LOG = token("wood", 1, "minecraft:oak_log");

  protected PaperClient bob;

  @BeforeEach
  void bobJoins() {
    bob = rig.join("Bob");
    bob.moveTo(at(4, 65, 0));
  }

  /** Waits until the client holds these tokens, from the first slot on. */
  protected void stash(PaperClient client, Token... tokens) {
    sidecar.put("visit/" + client.id(), visit(client, false));
    sidecar.put("hands/" + client.id(), hands(client, tokens));
    List<String> items = Stream.of(tokens).map(Token::item).toList();
    await("the tokens", () -> List.copyOf(client.slotContents().values()).equals(items));
  }

  protected Part.Visit visit(PaperClient client, boolean spectate) {
    Box site = box(0, 64, 0, 7, 72, 7);
    return new Part.Visit(
        client.id(), 1, rig.world(), site, 2, null, false, false, true, spectate, "red", null);
  }
}
