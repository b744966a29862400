package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.ConnectionManager;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.client.play.ClientCloseWindowPacket;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.server.configuration.SelectKnownPacksPacket;
import net.minestom.server.network.packet.server.play.ActionBarPacket;
import net.minestom.server.network.packet.server.play.DeclareCommandsPacket;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.network.packet.server.play.SetTitleTextPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.timer.TaskSchedule;

/** A player who logs in by Minestom's own steps, and acts by sending it packets. */
final class PacketClient implements Rig.Client {
  final RecordingConnection connection = new RecordingConnection();
  private final MinestomRig rig;

  PacketClient(MinestomRig rig) {
    this.rig = rig;
  }

  void logIn(String name) {
    ConnectionManager manager = MinecraftServer.getConnectionManager();
    connection.setClientState(ConnectionState.LOGIN);
    Thread login =
        Thread.startVirtualThread(
            () -> {
              GameProfile claimed = new GameProfile(UUID.randomUUID(), name);
              GameProfile profile = manager.transitionLoginToConfig(connection, claimed);
              enter(ConnectionState.CONFIGURATION);
              manager.doConfiguration(manager.createPlayer(connection, profile), true);
            });
    rig.await("the packs", () -> !connection.received(SelectKnownPacksPacket.class).isEmpty());
    rig.await(
        "the configuration",
        () -> {
          connection.receiveKnownPacksResponse(List.of(SelectKnownPacksPacket.MINECRAFT_CORE));
          return !login.isAlive();
        });
    enter(ConnectionState.PLAY);
    manager.transitionConfigToPlay(player());
    rig.await("the spawn", player()::isActive);
  }

  Player player() {
    return requireNonNull(connection.getPlayer());
  }

  /** Sends a packet, and lets the server handle it. */
  void send(ClientPacket packet) {
    player().addPacketToQueue(packet);
    rig.tick();
  }

  /** Gives a command, and waits for the first line of its answer. */
  String answer(String line) {
    int before = connection.received(SystemChatPacket.class).size();
    run(line);
    rig.await("an answer", () -> connection.received(SystemChatPacket.class).size() > before);
    return Console.plain(connection.received(SystemChatPacket.class).get(before).message());
  }

  /** The names in the command tree that was sent last. */
  List<String> commands() {
    DeclareCommandsPacket tree = connection.received(DeclareCommandsPacket.class).getLast();
    return Arrays.stream(tree.nodes().get(tree.rootIndex()).children)
        .mapToObj(index -> tree.nodes().get(index).name)
        .toList();
  }

  /** Right-clicks the top of a block, with stone in hand. */
  void use(Pos pos) {
    player().setItemInMainHand(ItemStack.of(Material.STONE));
    send(
        new ClientPlayerBlockPlacementPacket(
            PlayerHand.MAIN, point(pos), BlockFace.TOP, 0.5f, 1, 0.5f, false, false, 0));
  }

  @Override
  public UUID id() {
    return player().getUuid();
  }

  @Override
  public void quit() {
    connection.disconnect();
    rig.await("the quit", player()::isRemoved);
  }

  @Override
  public void makeOperator() {
    assertThat(rig.answer("op " + player().getUsername())).startsWith("Made");
  }

  @Override
  public Location location() {
    return Positions.location(player().getPosition());
  }

  @Override
  public void moveTo(Location location) {
    player().teleport(Positions.position(location)).join();
  }

  @Override
  public boolean mayFly() {
    return player().isAllowFlying();
  }

  @Override
  public void swingArm() {
    send(new ClientAnimationPacket(PlayerHand.MAIN));
  }

  @Override
  public void punch(Pos pos) {
    dig(ClientPlayerActionPacket.Status.STARTED_DIGGING, pos);
  }

  @Override
  public boolean breaks(Pos pos) {
    punch(pos);
    dig(ClientPlayerActionPacket.Status.FINISHED_DIGGING, pos);
    return rig.blockAt(pos).equals(Block.AIR.state());
  }

  @Override
  public boolean places(Pos pos) {
    use(pos.plus(0, -1, 0));
    return rig.blockAt(pos).equals(Block.STONE.state());
  }

  @Override
  public boolean isHurt() {
    float health = player().getHealth();
    rig.answer("damage " + player().getUsername() + " 1");
    return player().getHealth() < health;
  }

  @Override
  public boolean isHurtByFall() {
    return player().damage(DamageType.FALL, 1);
  }

  @Override
  public void run(String line) {
    send(new ClientCommandChatPacket(line));
  }

  @Override
  public CompletableFuture<List<String>> complete(String line) {
    CompletableFuture<List<String>> options = new CompletableFuture<>();
    int before = connection.received(TabCompletePacket.class).size();
    send(new ClientTabCompletePacket(before, "/" + line));
    MinecraftServer.getSchedulerManager()
        .buildTask(
            () ->
                connection.received(TabCompletePacket.class).stream()
                    .filter(answer -> answer.transactionId() == before)
                    .map(answer -> answer.matches().stream().map(TabCompletePacket.Match::match))
                    .forEach(words -> options.complete(words.toList())))
        .repeat(TaskSchedule.nextTick())
        .schedule();
    return options;
  }

  @Override
  public List<String> seen() {
    return Stream.of(
            connection.received(SystemChatPacket.class).stream().map(SystemChatPacket::message),
            connection.received(ActionBarPacket.class).stream().map(ActionBarPacket::text),
            connection.received(SetTitleTextPacket.class).stream().map(SetTitleTextPacket::title))
        .flatMap(texts -> texts.map(Console::plain))
        .toList();
  }

  @Override
  public int sparks() {
    return connection.received(ParticlePacket.class).size();
  }

  @Override
  public Map<Integer, String> menu() {
    Map<Integer, String> items = new HashMap<>();
    if (player().getOpenInventory() instanceof Inventory window) {
      for (int slot = 0; slot < window.getSize(); slot++) {
        if (!window.getItemStack(slot).isAir()) {
          items.put(slot, window.getItemStack(slot).material().name());
        }
      }
    }
    return items;
  }

  @Override
  public void clickSlot(int slot) {
    send(
        new ClientClickWindowPacket(
            windowId(),
            0,
            (short) slot,
            (byte) 0,
            ClientClickWindowPacket.ClickType.PICKUP,
            Map.of(),
            ItemStack.Hash.AIR));
  }

  @Override
  public void closeWindow() {
    send(new ClientCloseWindowPacket(windowId()));
  }

  private int windowId() {
    return requireNonNull(player().getOpenInventory()).getWindowId();
  }

  private void dig(ClientPlayerActionPacket.Status status, Pos pos) {
    send(new ClientPlayerActionPacket(status, point(pos), BlockFace.TOP, 0));
  }

  private void enter(ConnectionState state) {
    connection.setClientState(state);
    connection.setServerState(state);
  }

  private static Point point(Pos pos) {
    return new BlockVec(pos.x(), pos.y(), pos.z());
  }
}
