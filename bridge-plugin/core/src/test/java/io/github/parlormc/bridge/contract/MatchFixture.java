package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.wire.Grant;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;

/** Ann is at home with things of her own, beside a neighbour, and an arena is open. */
public abstract class MatchFixture<R extends Rig> extends ContractFixture<R> {
  protected static final String ARENA = "arena";
  protected static final Box SITE = box(0, 64, 0, 7, 72, 7);
  protected static final Location ENTRANCE = new Location(ARENA, 1.5, 65, 1.5, 0, 0);
  protected static final String DIAMOND = "minecraft:diamond";
  protected static final String BOOTS = "minecraft:iron_boots";
  protected static final String CAKE = "minecraft:cake";
  protected static final String LOG = "minecraft:oak_log";
  protected static final Map<Integer, String> OWN = Map.of(4, DIAMOND, HostInventory.FEET, BOOTS);

  protected final Neighbour neighbour = new Neighbour();
  protected Rig.Client ann;
  protected Location home;

  @BeforeEach
  protected void annIsAtHome() {
    rig.install(neighbour, "Ann");
    openArena();
    home = onGround(at(14, 65, 14));
    ann = joinAt("Ann", home);
    OWN.forEach(ann::give);
    sidecar.put("hands", hands(ann, token("wood", 1, LOG)));
  }

  protected void openArena() {
    sidecar.put("world", flatWorld(ARENA, false));
    awaitWorld(ARENA);
  }

  protected Part.Visit match(Rig.Client client) {
    return new Part.Visit(
        client.id(), 1, ARENA, SITE, 2, ENTRANCE, false, false, true, false, null, null);
  }

  protected void enterMatch() {
    sidecar.put("visit", match(ann));
    awaitTokens();
  }

  protected void awaitTokens() {
    await(
        "Ann to play",
        () -> ann.location().world().equals(ARENA) && ann.slotContents().equals(Map.of(0, LOG)));
  }

  /** Waits until Ann is home and free, which is when a reward for her is paid. */
  protected void leaveMatch() {
    sidecar.remove("visit");
    sidecar.put("reward", new Part.Errand(null, ann.id(), "game.paid", Map.of()));
    assertThat(sidecar.next(Up.Done.class).key()).isEqualTo("reward");
    sidecar.remove("reward");
    assertThat(ann.location().world()).isEqualTo(rig.world());
  }

  /** Has another plugin teleport somebody, and returns whether it could. */
  protected boolean teleports(Rig.Client client, Location to) {
    CompletableFuture<Boolean> moved = rig.plugin(client).teleport(to);
    await("the teleport", moved::isDone);
    return moved.join();
  }

  protected void setPolicy(List<String> worlds, String... commands) {
    for (String node : List.of("any.command", "any.world")) {
      sidecar.put(node, new Part.Permission(node, "", Grant.OP, List.of()));
    }
    sidecar.put(
        "policy",
        new Part.Policy(worlds, List.of(commands), List.of("report"), "any.command", "any.world"));
  }

  protected long timesTold(String words) {
    return ann.seen().stream().filter(line -> line.contains(words)).count();
  }
}
