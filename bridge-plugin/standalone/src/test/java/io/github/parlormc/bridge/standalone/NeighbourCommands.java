package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.standalone.vanilla.entity.Drops;
import io.github.parlormc.bridge.standalone.vanilla.event.EventPriority;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerJoinEvent;
import io.github.parlormc.bridge.standalone.vanilla.event.PlayerQuitEvent;
import io.github.parlormc.bridge.standalone.vanilla.player.OnlinePlayers;
import io.github.parlormc.bridge.standalone.vanilla.player.Visibility;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import io.github.parlormc.bridge.standalone.vanilla.world.Worlds;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerCommandEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;

/** The commands that a survival server's plugins give to everybody, in any world. */
final class NeighbourCommands {
  private static final List<ItemStack> KIT =
      List.of(ItemStack.of(Material.GOLDEN_SHOVEL), ItemStack.of(Material.COOKIE, 8));

  private final Worlds worlds;
  private final OnlinePlayers onlinePlayers;
  private final NeighbourFile file;
  private final Set<Player> vanished = new HashSet<>();

  NeighbourCommands(Worlds worlds, OnlinePlayers onlinePlayers, NeighbourFile file) {
    this.worlds = worlds;
    this.onlinePlayers = onlinePlayers;
    this.file = file;
  }

  /** Comes last, so that a command that anybody has refused is not run. */
  void listen(EventNode<Event> events) {
    EventPriority.MONITOR
        .in(events)
        .addListener(PlayerCommandEvent.class, this::run)
        .addListener(PlayerQuitEvent.class, event -> vanished.remove(event.player()));
    EventPriority.LOWEST
        .in(events)
        .addListener(
            PlayerJoinEvent.class,
            event -> vanished.forEach(other -> Visibility.setHidden(event.player(), other, true)));
  }

  private void run(PlayerCommandEvent event) {
    Player player = event.getPlayer();
    List<String> words = List.of(event.getCommand().split(" ", -1));
    switch (words.getFirst()) {
      case "kit" -> kit(player);
      case "sell" -> sell(player);
      case "buy" -> buy(player);
      case "fly" -> fly(player);
      case "home" -> move(player, player, worlds.main(), worlds.main().spawn());
      case "tpahere" -> fetch(player, words.getLast());
      case "vanish" -> vanish(player);
      default -> {
        return;
      }
    }
    event.setCancelled(true);
  }

  private static void kit(Player player) {
    KIT.forEach(item -> Drops.give(player, item));
    player.sendMessage("Kit received");
  }

  private void sell(Player player) {
    ItemStack item = player.getItemInMainHand();
    if (item.isAir()) {
      player.sendMessage("Nothing to sell");
      return;
    }
    player.setItemInMainHand(ItemStack.AIR);
    file.data.market.add(item);
    file.save();
    player.sendMessage("Sold " + item.material().key().value());
  }

  private void buy(Player player) {
    if (file.data.market.isEmpty()) {
      player.sendMessage("Nothing to buy");
      return;
    }
    ItemStack item = file.data.market.removeFirst();
    file.save();
    Drops.give(player, item);
    player.sendMessage("Bought " + item.material().key().value());
  }

  private static void fly(Player player) {
    player.setAllowFlying(!player.isAllowFlying());
    player.setFlying(player.isFlying() && player.isAllowFlying());
    player.sendMessage(player.isAllowFlying() ? "Flight on" : "Flight off");
  }

  /** The other player accepts at once. */
  private void fetch(Player player, String name) {
    Player other = onlinePlayers.find(name);
    if (other == null) {
      player.sendMessage("Nobody is called " + name);
    } else {
      move(player, other, World.of(player), player.getPosition());
    }
  }

  private static void move(Player asker, Player player, World world, Pos to) {
    var _ =
        world
            .teleportFalling(player, to)
            .thenAccept(moved -> asker.sendMessage(moved ? "Teleport done" : "Teleport refused"));
  }

  private void vanish(Player player) {
    boolean hidden = vanished.add(player);
    if (!hidden) {
      vanished.remove(player);
    }
    onlinePlayers.all().stream()
        .filter(viewer -> !viewer.equals(player))
        .forEach(viewer -> Visibility.setHidden(viewer, player, hidden));
    player.sendMessage(hidden ? "Vanish on" : "Vanish off");
  }
}
