package io.github.parlormc.bridge.standalone.vanilla.block;

import io.github.parlormc.bridge.standalone.vanilla.player.Chat;
import java.util.List;
import java.util.Locale;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.text.Component;
import net.minestom.server.adventure.serializer.nbt.NbtComponentSerializer;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerBlockPlaceEvent;
import net.minestom.server.event.player.PlayerEditSignEvent;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockEntityType;
import net.minestom.server.network.packet.server.play.OpenSignEditorPacket;
import net.minestom.server.tag.Tag;

/** Puts signs up the way a player faces, and lets them be written on. */
public final class SignEditing {
  private static final Tag<Point> EDITING = Tag.Transient("editing");

  /** Decides whether a player's edit of a sign is kept. */
  public interface Censor {
    /** Returns whether the four lines may stand. */
    boolean passes(Player player, Point sign, List<String> lines);
  }

  private SignEditing() {}

  /** Call it after listening for the guards, so that what they cancel is not heard. */
  public static void listen(EventNode<Event> events, Censor censor) {
    events.addListener(PlayerBlockPlaceEvent.class, SignEditing::place);
    events.addListener(PlayerBlockInteractEvent.class, SignEditing::use);
    events.addListener(PlayerEditSignEvent.class, event -> write(event, censor));
  }

  public static boolean isSign(Block block) {
    BlockEntityType type = block.registry().blockEntityType();
    return BlockEntityType.SIGN.equals(type) || BlockEntityType.HANGING_SIGN.equals(type);
  }

  /** The data of one side of a sign. */
  public static CompoundBinaryTag side(List<Component> lines) {
    List<BinaryTag> messages = lines.stream().map(SignEditing::message).toList();
    return CompoundBinaryTag.builder().put("messages", ListBinaryTag.from(messages)).build();
  }

  /** Bare words would be a string, and a list holds tags of one type only. */
  private static BinaryTag message(Component line) {
    BinaryTag tag = NbtComponentSerializer.nbt().serialize(line);
    return tag instanceof CompoundBinaryTag
        ? tag
        : CompoundBinaryTag.builder().put("text", tag).build();
  }

  private static void place(PlayerBlockPlaceEvent event) {
    Block sign = event.getBlock();
    if (!isSign(sign)) {
      return;
    }
    Player player = event.getPlayer();
    Block onWall =
        BlockStates.parse(
            sign.name().replace("_sign", "_wall_sign")
                + "[facing="
                + event.getBlockFace().name().toLowerCase(Locale.ROOT)
                + "]");
    int rotation = Math.round((player.getPosition().yaw() + 180) / 22.5f) & 15;
    event.setBlock(
        onWall != null ? onWall : sign.withProperty("rotation", Integer.toString(rotation)));
    // The client must have the sign before it can edit it.
    player.scheduleNextTick(_ -> open(player, event.getBlockPosition()));
  }

  private static void use(PlayerBlockInteractEvent event) {
    if (isWritable(event.getBlock()) && !event.getPlayer().isSneaking()) {
      event.setBlockingItemUse(true);
      if (event.getHand() == PlayerHand.MAIN) {
        open(event.getPlayer(), event.getBlockPosition());
      }
    }
  }

  private static void open(Player player, Point sign) {
    player.setTag(EDITING, sign);
    player.sendPacket(new OpenSignEditorPacket(sign, true));
  }

  private static void write(PlayerEditSignEvent event, Censor censor) {
    Player player = event.getPlayer();
    Point at = event.getBlockPosition();
    Point editing = player.getTag(EDITING);
    Block sign = event.getBlock();
    player.removeTag(EDITING);
    List<String> lines = event.getLines().stream().map(Chat::plain).toList();
    if (editing != null
        && editing.sameBlock(at)
        && isWritable(sign)
        && censor.passes(player, at, lines)) {
      CompoundBinaryTag data =
          sign.nbtOrEmpty()
              .put("front_text", side(lines.stream().<Component>map(Component::text).toList()));
      event.getInstance().setBlock(at, sign.withHandler(null).withNbt(data), false);
    }
  }

  private static boolean isWritable(Block block) {
    return isSign(block) && !block.nbtOrEmpty().getBoolean("is_waxed");
  }
}
