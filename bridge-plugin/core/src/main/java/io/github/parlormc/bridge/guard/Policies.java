package io.github.parlormc.bridge.guard;

import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The owner's rules for joining and for matches, and which worlds are Parlor's. For the server
 * thread.
 */
public final class Policies implements PartHandler {
  private static final Pattern OWN_PREFIX = Pattern.compile("^(minecraft|parlor):");

  private final Permissions permissions;
  private final Predicate<String> refused;
  private final Map<String, Part.World> worlds = new HashMap<>();
  private Part.@Nullable Policy policy;

  /** The worlds that are {@code refused} are the owner's, although the scene describes them. */
  public Policies(Permissions permissions, Predicate<String> refused) {
    this.permissions = permissions;
    this.refused = refused;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Policy added) {
      policy = added;
    } else if (entry.part() instanceof Part.World world) {
      worlds.put(world.name(), world);
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part().equals(policy)) {
      policy = null;
    } else if (entry.part() instanceof Part.World world) {
      worlds.remove(world.name());
    }
  }

  public boolean isRefused(String world) {
    return refused.test(world);
  }

  /** Whether Parlor made a world, and will delete it. */
  public boolean isTemporary(String world) {
    Part.World part = worlds.get(world);
    return part != null && !part.keep() && !isRefused(world);
  }

  public boolean allowsJoiningFrom(String world) {
    return policy == null
        || policy.worlds().isEmpty()
        || policy.worlds().stream().anyMatch(world::equalsIgnoreCase)
        || (worlds.containsKey(world) && !isRefused(world));
  }

  /**
   * Whether the owner lists the label of a command for use in a match, by a player or a spectator.
   */
  public boolean lists(String label, boolean spectator) {
    if (policy == null) {
      return false;
    }
    List<String> listed = spectator ? policy.spectatorCommands() : policy.commands();
    String lower = label.toLowerCase(Locale.ROOT);
    return listed.contains(lower) || listed.contains(OWN_PREFIX.matcher(lower).replaceFirst(""));
  }

  public boolean mayUseAnyCommand(HostPlayer player) {
    return policy != null && permissions.has(player, policy.commandsExempt());
  }

  public boolean mayEnterAnyMatch(HostPlayer player) {
    return policy != null && permissions.has(player, policy.worldsExempt());
  }
}
