package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.minestom.server.MinecraftServer;
import net.minestom.server.exception.ExceptionHandler;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.Test;

class FailedSaveTest extends LoneServer {
  @Test
  void aChunkThatCouldNotBeWrittenIsNotOverwrittenByAnother() throws Exception {
    Instance world = rig.join("Ann").player().getInstance();
    rig.answer("setblock 1 70 1 gold_block");
    rig.answer("setblock 17 70 1 diamond_block");
    ChunkLoader files = ((InstanceContainer) world).getChunkLoader();
    Chunk first = requireNonNull(world.getChunk(0, 0));
    files.saveChunk(first);

    whileReadOnly(
        files, () -> assertThatIllegalStateException().isThrownBy(() -> files.saveChunk(first)));
    files.saveChunk(requireNonNull(world.getChunk(1, 0)));

    Chunk saved = requireNonNull(files.loadChunk(world, 0, 0));
    saved.lockReadLock();
    assertThat(saved.getBlock(1, 70, 1)).isEqualTo(Block.GOLD_BLOCK);
    saved.unlockReadLock();
  }

  /** Minestom keeps a region's file open, so its permissions would stop no write. */
  private void whileReadOnly(ChunkLoader files, Runnable work)
      throws IOException, ReflectiveOperationException {
    Object anvil = field(files, "anvil").get(files);
    Object region =
        requireNonNull(((Map<?, ?>) field(anvil, "alreadyLoaded").get(anvil)).get("r.0.0.mca"));
    Path path = folder.resolve("worlds/world/dimensions/minecraft/overworld/region/r.0.0.mca");
    Field file = field(region, "file");
    Object writable = file.get(region);
    ExceptionHandler usual = MinecraftServer.getExceptionManager().getExceptionHandler();
    List<Throwable> logged = new ArrayList<>();
    MinecraftServer.getExceptionManager().setExceptionHandler(logged::add);
    try (RandomAccessFile readOnly = new RandomAccessFile(path.toFile(), "r")) {
      file.set(region, readOnly);
      work.run();
    } finally {
      file.set(region, writable);
      MinecraftServer.getExceptionManager().setExceptionHandler(usual);
    }
    assertThat(logged).singleElement().isInstanceOf(IOException.class);
  }

  private static Field field(Object owner, String name) throws NoSuchFieldException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
