package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.command.PermissionGrants;
import io.github.parlormc.bridge.standalone.vanilla.player.Operators;
import io.github.parlormc.bridge.wire.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minestom.server.entity.Player;

/** The declared permission nodes, and who has them. */
final class PermissionNodes {
  /** A node is here once for each part that declares it. */
  private final List<Part.Permission> declared = new ArrayList<>();

  void add(Part.Permission permission) {
    declared.add(permission);
  }

  void remove(Part.Permission permission) {
    declared.remove(permission);
  }

  boolean isDeclared(String node) {
    return declared.stream().anyMatch(permission -> permission.node().equals(node));
  }

  /** A player has a node by default, by a grant, or by having one whose child it is. */
  boolean has(Player player, Part.Permission permission) {
    return has(player, permission, new HashSet<>());
  }

  private boolean has(Player player, Part.Permission permission, Set<String> tried) {
    boolean byDefault =
        switch (permission.grant()) {
          case EVERYONE -> true;
          case OP -> Operators.includes(player);
          case NOBODY -> false;
        };
    String node = permission.node();
    return byDefault
        || PermissionGrants.of(player).contains(node)
        || (tried.add(node)
            && declared.stream()
                .anyMatch(
                    parent -> parent.children().contains(node) && has(player, parent, tried)));
  }
}
