package io.github.parlormc.bridge.standalone.vanilla.command;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.parlormc.bridge.standalone.vanilla.RefusedException;
import io.github.parlormc.bridge.standalone.vanilla.entity.StaticEntity;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;

/** The commands that make, tag and kill entities. No guard stops them, as on Paper. */
record EntityCommands(Worlds worlds) {
  private static final Pattern TAG = Pattern.compile("[\\w.+-]+");

  List<VanillaCommand> all() {
    return List.of(
        new VanillaCommand("summon", "<entity> [<x> <y> <z> [<data>]]", this::summon),
        new VanillaCommand("tag", "<entities> (add <name> | remove <name> | list)", this::tag),
        new VanillaCommand("kill", "[<player> | <entities>]", this::kill));
  }

  private CompletableFuture<String> summon(CommandSource source, Arguments words) {
    words.expect(1, 4, 5);
    String type = words.word();
    Point at = words.left() > 0 ? words.point() : source.position();
    CompoundBinaryTag data =
        (words.left() > 0 ? words.data() : CompoundBinaryTag.empty()).putString("id", type);
    if (!World.surrounds(at) || Math.abs(at.y()) > PlayerCommands.MAX_HEIGHT) {
      throw new RefusedException("Invalid position for summon");
    }
    World world = source.world(worlds);
    return world.withChunks(
        at,
        at,
        () -> {
          try {
            StaticEntity staticEntity = world.staticEntities().add(data, at);
            if (staticEntity == null) {
              throw new RefusedException("Unable to summon entity due to duplicate UUIDs");
            }
            return "Summoned new " + describe(List.of(staticEntity));
          } catch (IllegalArgumentException e) {
            throw new RefusedException("Unable to summon entity: " + e.getMessage());
          }
        });
  }

  private CompletableFuture<String> tag(CommandSource source, Arguments words) {
    words.expect(2, 3);
    List<StaticEntity> staticEntities =
        EntitySelector.select(words.word(), source.world(worlds), source.position());
    String action = words.word();
    if (action.equals("list") && words.left() == 0) {
      List<String> tags =
          staticEntities.stream()
              .flatMap(staticEntity -> staticEntity.tags().stream())
              .distinct()
              .sorted()
              .toList();
      return completedFuture(
          "Tags of "
              + describe(staticEntities)
              + ": "
              + (tags.isEmpty() ? "none" : String.join(", ", tags)));
    }
    boolean adds = action.equals("add");
    String tag = words.rest();
    if (!TAG.matcher(tag).matches() || !(adds || action.equals("remove"))) {
      throw words.misuse();
    }
    List<StaticEntity> changed =
        staticEntities.stream()
            .filter(staticEntity -> staticEntity.tags().contains(tag) != adds)
            .toList();
    if (changed.isEmpty()) {
      throw new RefusedException(
          adds ? "Target already has the tag" : "Target does not have this tag");
    }
    for (StaticEntity staticEntity : changed) {
      var _ = adds ? staticEntity.tags().add(tag) : staticEntity.tags().remove(tag);
    }
    return completedFuture(
        (adds ? "Added tag '" + tag + "' to " : "Removed tag '" + tag + "' from ")
            + describe(changed));
  }

  /** No game mode or shield saves a player from this. */
  private CompletableFuture<String> kill(CommandSource source, Arguments words) {
    words.expect(0, 1);
    if (words.left() > 0 && EntitySelector.reads(words.peek())) {
      List<StaticEntity> staticEntities =
          EntitySelector.select(words.word(), source.world(worlds), source.position());
      staticEntities.forEach(Entity::remove);
      return completedFuture("Killed " + describe(staticEntities));
    }
    Player player = words.left() > 0 ? words.player() : source.self();
    if (player.isDead()) {
      throw new RefusedException(player.getUsername() + " is already dead");
    }
    player.kill();
    return completedFuture("Killed " + player.getUsername());
  }

  private static String describe(List<StaticEntity> staticEntities) {
    StaticEntity first = staticEntities.getFirst();
    return staticEntities.size() > 1
        ? staticEntities.size() + " entities"
        : Objects.requireNonNullElse(
            first.name(), PlayerCommands.title(first.getEntityType().key().value()));
  }
}
