package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.contract.Rig;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;
import io.github.parlormc.bridge.host.HostInventory;
import io.github.parlormc.bridge.standalone.vanilla.item.Items;
import io.github.parlormc.bridge.standalone.vanilla.world.World;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.component.DataComponents;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.inventory.Inventory;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.ConnectionManager;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.NetworkBuffer;
import net.minestom.server.network.packet.client.ClientPacket;
import net.minestom.server.network.packet.client.common.ClientPluginMessagePacket;
import net.minestom.server.network.packet.client.common.ClientSettingsPacket;
import net.minestom.server.network.packet.client.play.ClientAnimationPacket;
import net.minestom.server.network.packet.client.play.ClientAttackPacket;
import net.minestom.server.network.packet.client.play.ClientChatMessagePacket;
import net.minestom.server.network.packet.client.play.ClientClickWindowPacket;
import net.minestom.server.network.packet.client.play.ClientCloseWindowPacket;
import net.minestom.server.network.packet.client.play.ClientCommandChatPacket;
import net.minestom.server.network.packet.client.play.ClientHeldItemChangePacket;
import net.minestom.server.network.packet.client.play.ClientInputPacket;
import net.minestom.server.network.packet.client.play.ClientInteractEntityPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerActionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerBlockPlacementPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionStatusPacket;
import net.minestom.server.network.packet.client.play.ClientStatusPacket;
import net.minestom.server.network.packet.client.play.ClientTabCompletePacket;
import net.minestom.server.network.packet.client.play.ClientTeleportConfirmPacket;
import net.minestom.server.network.packet.client.play.ClientUpdateSignPacket;
import net.minestom.server.network.packet.client.play.ClientUseItemPacket;
import net.minestom.server.network.packet.server.common.PluginMessagePacket;
import net.minestom.server.network.packet.server.configuration.SelectKnownPacksPacket;
import net.minestom.server.network.packet.server.play.ActionBarPacket;
import net.minestom.server.network.packet.server.play.DeclareCommandsPacket;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.network.packet.server.play.SetTitleTextPacket;
import net.minestom.server.network.packet.server.play.SoundEffectPacket;
import net.minestom.server.network.packet.server.play.SystemChatPacket;
import net.minestom.server.network.packet.server.play.TabCompletePacket;
import net.minestom.server.network.player.ClientSettings;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.timer.TaskSchedule;
import net.minestom.server.utils.block.BlockBreakCalculation;
import org.jspecify.annotations.Nullable;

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
    send(new ClientPlayerPositionStatusPacket((byte) 1));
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

  /** Right-clicks the top of a block, or the air, in every way that a client reports it. */
  @Override
  public void use(@Nullable Pos pos) {
    for (PlayerHand hand : PlayerHand.values()) {
      if (pos != null) {
        player()
            .addPacketToQueue(
                new ClientPlayerBlockPlacementPacket(
                    hand, point(pos), BlockFace.TOP, 0.5f, 1, 0.5f, false, false, 0));
      }
      player()
          .addPacketToQueue(new ClientUseItemPacket(hand, 0, location().yaw(), location().pitch()));
    }
    rig.tick();
  }

  /** Clicks in the open window, or else in the inventory, by the protocol's numbers. */
  void click(ClientClickWindowPacket.ClickType type, int slot, int button) {
    send(
        new ClientClickWindowPacket(
            windowId(), 0, (short) slot, (byte) button, type, Map.of(), ItemStack.Hash.AIR));
  }

  /** Reports a move straight up or down. */
  void stepTo(double y, boolean onGround) {
    player().addPacketToQueue(new ClientTeleportConfirmPacket(player().getLastSentTeleportId()));
    send(new ClientPlayerPositionPacket(player().getPosition().withY(y), onGround, false));
  }

  void attack(Entity target) {
    send(new ClientAttackPacket(target.getEntityId()));
  }

  /** Tells of a step in digging a block. */
  void dig(ClientPlayerActionPacket.Status status, Pos pos) {
    send(new ClientPlayerActionPacket(status, point(pos), BlockFace.TOP, 0));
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
    return Positions.location(player());
  }

  @Override
  public void moveTo(Location location) {
    CompletableFuture<Boolean> moved =
        World.of(rig.instance(location.world())).teleport(player(), Positions.position(location));
    rig.await("the move", moved::isDone);
  }

  @Override
  public boolean isFlying() {
    return player().isFlying();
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
  public boolean isSeated() {
    return player().getVehicle() != null;
  }

  @Override
  public void sendBrand(String brand) {
    send(
        new ClientPluginMessagePacket(
            "minecraft:brand", NetworkBuffer.makeArray(NetworkBuffer.STRING, brand)));
  }

  @Override
  public void chooseLanguage(Locale locale) {
    ClientSettings old = player().getSettings();
    send(
        new ClientSettingsPacket(
            new ClientSettings(
                locale,
                old.viewDistance(),
                old.chatMessageType(),
                old.chatColors(),
                old.displayedSkinParts(),
                old.mainHand(),
                old.enableTextFiltering(),
                old.allowServerListings(),
                old.particleSetting())));
  }

  @Override
  public void sneak() {
    send(new ClientInputPacket(false, false, false, false, false, true, false));
    send(new ClientInputPacket((byte) 0));
  }

  @Override
  public void write(Pos sign, List<String> lines) {
    use(sign);
    send(new ClientUpdateSignPacket(point(sign), true, lines));
  }

  @Override
  public void punch(Pos pos) {
    dig(ClientPlayerActionPacket.Status.STARTED_DIGGING, pos);
  }

  @Override
  public boolean breaks(Pos pos) {
    punch(pos);
    rig.tick(
        BlockBreakCalculation.breakTicks(player().getInstance().getBlock(point(pos)), player()));
    dig(ClientPlayerActionPacket.Status.FINISHED_DIGGING, pos);
    return rig.blockAt(location().world(), pos).equals(Block.AIR.state());
  }

  @Override
  public boolean places(Pos pos) {
    player().setItemInMainHand(ItemStack.of(Material.STONE));
    use(pos.plus(0, -1, 0));
    return rig.blockAt(location().world(), pos).equals(Block.STONE.state());
  }

  @Override
  public boolean isHurt() {
    return suffers(() -> rig.answer("damage " + player().getUsername() + " 1"));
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
  public int particles() {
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
    click(ClientClickWindowPacket.ClickType.PICKUP, slot, 0);
  }

  @Override
  public void closeWindow() {
    send(new ClientCloseWindowPacket(windowId()));
  }

  @Override
  public Map<Integer, String> slotContents() {
    Map<Integer, String> items = new HashMap<>();
    for (int slot = 0; slot <= HostInventory.CURSOR; slot++) {
      ItemStack item = new MinestomInventory(player()).get(slot);
      if (!item.isAir()) {
        items.put(slot, item.material().name());
      }
    }
    return items;
  }

  @Override
  public void give(int slot, String item) {
    new MinestomInventory(player()).set(slot, ItemStack.of(requireNonNull(Items.find(item))));
  }

  @Override
  public void hold(int slot) {
    send(new ClientHeldItemChangePacket((short) slot));
  }

  @Override
  public void drop() {
    dig(ClientPlayerActionPacket.Status.DROP_ITEM, new Pos(0, 0, 0));
  }

  @Override
  public void touch(Rig.Creature creature) {
    int id = ((MinestomCreature) creature).entity().getEntityId();
    for (PlayerHand hand : PlayerHand.values()) {
      player().addPacketToQueue(new ClientInteractEntityPacket(id, hand, Vec.ZERO, false));
    }
    rig.tick();
  }

  @Override
  public void smite(Rig.Creature creature) {
    player().getAttribute(Attribute.ATTACK_DAMAGE).setBaseValue(1000);
    attack(((MinestomCreature) creature).entity());
    player().getAttribute(Attribute.ATTACK_DAMAGE).setBaseValue(1);
  }

  @Override
  public boolean hits(Rig.Client victim) {
    PacketClient other = (PacketClient) victim;
    return other.suffers(() -> attack(other.player()));
  }

  @Override
  public void dieAndRespawn() {
    assertThat(rig.answer("kill " + player().getUsername())).startsWith("Killed");
    send(new ClientStatusPacket(ClientStatusPacket.Action.PERFORM_RESPAWN));
    rig.await("the respawn", () -> !player().isDead());
  }

  @Override
  public String mode() {
    return player().getGameMode().name().toLowerCase(Locale.ROOT);
  }

  @Override
  public void setMode(String mode) {
    rig.answer("gamemode " + mode + " " + player().getUsername());
  }

  @Override
  public float speed() {
    return 2 * (float) player().getAttributeValue(Attribute.MOVEMENT_SPEED);
  }

  @Override
  public List<String> sidebar() {
    return new Display(connection).sidebar();
  }

  @Override
  public String banner() {
    return new Display(connection).banner();
  }

  @Override
  public int mapPixel() {
    Integer id = player().getItemInMainHand().get(DataComponents.MAP_ID);
    return id == null ? 0 : new Display(connection).mapPixel(id);
  }

  @Override
  public List<String> proxyMessages() {
    return connection.received(PluginMessagePacket.class).stream()
        .filter(message -> message.channel().equals("bungeecord:main"))
        .map(message -> new String(message.data(), StandardCharsets.ISO_8859_1))
        .toList();
  }

  @Override
  public List<String> sounds() {
    return connection.received(SoundEffectPacket.class).stream()
        .map(sound -> sound.soundEvent().name())
        .toList();
  }

  @Override
  public List<String> mapMarks() {
    return new Display(connection).mapMarks();
  }

  @Override
  public String colorOf(String name) {
    return new Display(connection).colorOf(name);
  }

  @Override
  public void chat(String words) {
    send(new ClientChatMessagePacket(words, 0, 0, null, 0, new BitSet(), (byte) 0));
  }

  /** Health alone would not tell, since it may heal in the same tick. */
  private boolean suffers(Runnable harm) {
    Damage before = player().getLastDamageSource();
    harm.run();
    return !Objects.equals(before, player().getLastDamageSource());
  }

  private int windowId() {
    return requireNonNullElse(player().getOpenInventory(), player().getInventory()).getWindowId();
  }

  private void enter(ConnectionState state) {
    connection.setClientState(state);
    connection.setServerState(state);
  }

  private static Point point(Pos pos) {
    return new BlockVec(pos.x(), pos.y(), pos.z());
  }
}
