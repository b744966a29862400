package io.github.parlormc.bridge.guard;

import io.github.parlormc.bridge.host.Host;
import io.github.parlormc.bridge.host.HostPlayer;
import io.github.parlormc.bridge.host.HostSender;
import io.github.parlormc.bridge.scene.PartHandler;
import io.github.parlormc.bridge.wire.Entry;
import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Sender;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The nodes that the sidecar has declared. Used on the server thread. */
public final class Permissions implements PartHandler {
  private final Host host;
  private final Function<HostPlayer, @Nullable String> hindrance;
  private final Map<String, Part.Permission> declared = new LinkedHashMap<>();

  public Permissions(Host host, Function<HostPlayer, @Nullable String> hindrance) {
    this.hindrance = hindrance;
    this.host = host;
  }

  @Override
  public void add(Entry entry) {
    if (entry.part() instanceof Part.Permission permission) {
      declared.put(permission.node(), permission);
      host.addPermission(permission);
    }
  }

  @Override
  public void remove(Entry entry) {
    if (entry.part() instanceof Part.Permission permission) {
      declared.remove(permission.node());
      host.removePermission(permission);
    }
  }

  public boolean has(HostSender sender, String node) {
    Part.Permission permission = declared.get(node);
    return permission != null && sender.has(permission);
  }

  /** A sender as the wire names them, with the nodes that they hold at this moment. */
  public Sender describe(HostSender sender) {
    return new Sender(
        sender instanceof HostPlayer player ? player.id() : null,
        sender.name(),
        sender.location(),
        declared.values().stream().filter(sender::has).map(Part.Permission::node).toList(),
        sender instanceof HostPlayer player ? hindrance.apply(player) : null);
  }
}
