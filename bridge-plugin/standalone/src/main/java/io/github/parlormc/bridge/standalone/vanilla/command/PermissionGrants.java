package io.github.parlormc.bridge.standalone.vanilla.command;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.minestom.server.entity.Player;
import net.minestom.server.tag.Tag;

/** The permission nodes that operators have given to players, in place of a permissions plugin. */
public final class PermissionGrants {
  private static final Tag<List<String>> NODES = Tag.Transient("grants");

  private final Predicate<String> declared;

  public PermissionGrants(Predicate<String> declared) {
    this.declared = declared;
  }

  public static List<String> of(Player player) {
    return requireNonNullElse(player.getTag(NODES), List.of());
  }

  public static void set(Player player, List<String> nodes) {
    player.setTag(NODES, nodes);
  }

  List<VanillaCommand> commands() {
    return List.of(
        new VanillaCommand("grant", "<player> <node>", (_, words) -> grant(words)),
        new VanillaCommand("revoke", "<player> <node>", (_, words) -> revoke(words)));
  }

  private CompletableFuture<String> grant(Arguments words) {
    words.expect(2);
    Player player = words.player();
    String node = words.word();
    if (!declared.test(node)) {
      throw new RefusedException("Unknown permission '" + node + "'. No game has declared it");
    }
    if (of(player).contains(node)) {
      throw new RefusedException(
          "Nothing changed. %s already was granted %s".formatted(player.getUsername(), node));
    }
    set(player, Stream.concat(of(player).stream(), Stream.of(node)).toList());
    return completedFuture("Granted " + node + " to " + player.getUsername());
  }

  private static CompletableFuture<String> revoke(Arguments words) {
    words.expect(2);
    Player player = words.player();
    String node = words.word();
    if (!of(player).contains(node)) {
      throw new RefusedException(
          "Nothing changed. %s was not granted %s".formatted(player.getUsername(), node));
    }
    set(player, of(player).stream().filter(each -> !each.equals(node)).toList());
    return completedFuture("Revoked " + node + " from " + player.getUsername());
  }
}
