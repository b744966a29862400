package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.BinaryTagIO.Compression;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.text.Component;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.block.Sign;
import org.bukkit.block.data.Directional;
import org.bukkit.block.sign.Side;
import org.bukkit.structure.Palette;
import org.bukkit.structure.Structure;
import org.bukkit.structure.StructureManager;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.exception.UnimplementedOperationException;

/**
 * Structure files of one sign, which MockBukkit lacks. The keys {@code blocks}, {@code nbt}, {@code
 * palette}, {@code Name} and {@code Properties} are those that the data converter in Paper 1.21.4's
 * source reads. The sign's own data are made up, since the plugin never looks into them.
 */
final class RigStructures {
  private RigStructures() {}

  static StructureManager manager() {
    List<Block> filled = new ArrayList<>();
    return answering(
        StructureManager.class,
        (method, args) ->
            switch (method) {
              case "createStructure" ->
                  answering(
                      Structure.class,
                      (unused, fill) -> filled.add(((Location) fill[0]).getBlock()));
              case "saveStructure" -> save((OutputStream) args[0], filled.getLast());
              case "loadStructure" -> load((InputStream) args[0]);
              default -> throw new UnimplementedOperationException(method);
            });
  }

  private static Object save(OutputStream file, Block block) throws IOException {
    String text =
        ((Sign) block.getState())
            .getSide(Side.FRONT).lines().stream()
                .map(RigServer::plain)
                .collect(Collectors.joining("\n"));
    String facing = ((Directional) block.getBlockData()).getFacing().name();
    CompoundBinaryTag empty = CompoundBinaryTag.empty();
    BinaryTag state =
        empty
            .putString("Name", block.getType().name())
            .put("Properties", empty.putString("facing", facing));
    BinaryTag placed = empty.put("nbt", empty.putString("text", text));
    CompoundBinaryTag structure =
        empty
            .put("palette", ListBinaryTag.from(List.of(state)))
            .put("blocks", ListBinaryTag.from(List.of(placed)));
    BinaryTagIO.writer().write(structure, file, Compression.GZIP);
    return file;
  }

  private static Structure load(InputStream file) throws IOException {
    CompoundBinaryTag structure = BinaryTagIO.reader().read(file, Compression.GZIP);
    String text = structure.getList("blocks").getCompound(0).getCompound("nbt").getString("text");
    List<String> lines = List.of(text.split("\n", -1));
    CompoundBinaryTag state = structure.getList("palette").getCompound(0);
    assertThat(state.keySet()).containsExactly("Name");
    Material type = Material.valueOf(state.getString("Name"));
    BlockState unplaced =
        answering(
            BlockState.class,
            (method, args) ->
                method.equals("getType") ? type : sign(((Location) args[0]).getBlock(), lines));
    Palette palette = answering(Palette.class, (method, args) -> List.of(unplaced));
    return answering(Structure.class, (method, args) -> List.of(palette));
  }

  private static Sign sign(Block block, List<String> lines) {
    Sign sign = new RigSign(block);
    sign.setWaxed(true);
    for (int i = 0; i < lines.size(); i++) {
      sign.getSide(Side.FRONT).line(i, Component.text(lines.get(i)));
    }
    return sign;
  }

  private interface Answers {
    @Nullable Object to(String method, Object[] args) throws IOException;
  }

  private static <T> T answering(Class<T> type, Answers answers) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, args) -> answers.to(method.getName(), args)));
  }
}
