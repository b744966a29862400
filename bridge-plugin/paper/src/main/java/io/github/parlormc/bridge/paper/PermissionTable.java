package io.github.parlormc.bridge.paper;

import io.github.parlormc.bridge.wire.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.bukkit.plugin.PluginManager;

/** The sidecar's permission nodes in the server's registry. Used on the server thread. */
final class PermissionTable {
  private final PluginManager registry;
  private final Map<String, Permission> declared = new HashMap<>();

  PermissionTable(PluginManager registry) {
    this.registry = registry;
  }

  /** Leaves alone a node that the owner's permissions.yml or another plugin has declared. */
  void add(Part.Permission described) {
    if (registry.getPermission(described.node()) != null) {
      return;
    }
    PermissionDefault holders =
        switch (described.grant()) {
          case EVERYONE -> PermissionDefault.TRUE;
          case OP -> PermissionDefault.OP;
          case NOBODY -> PermissionDefault.FALSE;
        };
    Map<String, Boolean> children = new HashMap<>();
    described.children().forEach(child -> children.put(child, true));
    Permission permission =
        new Permission(described.node(), described.description(), holders, children);
    registry.addPermission(permission);
    // Whoever was granted the node before it was declared has yet to get its children.
    permission.recalculatePermissibles();
    declared.put(described.node(), permission);
  }

  void remove(String node) {
    Permission permission = declared.remove(node);
    if (permission != null) {
      // Removal alone leaves the node among everybody's defaults.
      permission.setDefault(PermissionDefault.FALSE);
      registry.removePermission(permission);
      permission.recalculatePermissibles();
    }
  }

  void clear() {
    List.copyOf(declared.keySet()).forEach(this::remove);
  }
}
