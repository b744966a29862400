package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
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
 * Structure files of one sign, in NBT, with the palette that a server writes. MockBukkit has none.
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
    try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(file))) {
      open(out, 10, "");
      open(out, 8, "text")
          .writeUTF(
              ((Sign) block.getState())
                  .getSide(Side.FRONT).lines().stream()
                      .map(RigServer::plain)
                      .collect(Collectors.joining("\n")));
      open(out, 9, "palette").writeByte(10);
      out.writeInt(1);
      open(out, 10, "Properties");
      open(out, 8, "facing").writeUTF(((Directional) block.getBlockData()).getFacing().name());
      out.writeByte(0);
      open(out, 8, "Name").writeUTF(block.getType().name());
      out.writeByte(0);
      out.writeByte(0);
    }
    return file;
  }

  private static DataOutputStream open(DataOutputStream out, int type, String name)
      throws IOException {
    out.writeByte(type);
    out.writeUTF(name);
    return out;
  }

  private static Structure load(InputStream file) throws IOException {
    DataInputStream in = new DataInputStream(new GZIPInputStream(file));
    expect(in, 10, "");
    List<String> lines = List.of(expect(in, 8, "text").readUTF().split("\n", -1));
    expect(in, 9, "palette").skipNBytes(5);
    Material type = Material.valueOf(expect(in, 8, "Name").readUTF());
    assertThat(in.readAllBytes()).containsExactly(0, 0);
    BlockState unplaced =
        answering(
            BlockState.class,
            (method, args) ->
                method.equals("getType") ? type : sign(((Location) args[0]).getBlock(), lines));
    Palette palette = answering(Palette.class, (method, args) -> List.of(unplaced));
    return answering(Structure.class, (method, args) -> List.of(palette));
  }

  private static DataInputStream expect(DataInputStream in, int type, String name)
      throws IOException {
    assertThat(in.readByte() + " " + in.readUTF()).isEqualTo(type + " " + name);
    return in;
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
