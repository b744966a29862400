package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import com.destroystokyo.paper.event.entity.EntityAddToWorldEvent;
import io.github.parlormc.bridge.host.EntityStore;
import io.github.parlormc.bridge.host.WorldEntity;
import io.github.parlormc.bridge.paper.world.EventOverride;
import io.github.parlormc.bridge.paper.world.PaperEntityStore;
import java.util.UUID;
import org.bukkit.World;
import org.bukkit.event.world.WorldUnloadEvent;
import org.bukkit.plugin.Plugin;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.MockBukkit;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.SheepMock;

class EntityStoreTest {
  private final ServerMock server = MockBukkit.mock();

  /** One that was kept would keep all of its world in memory. */
  @Test
  void anEntityThatIsDyingAsItsWorldUnloadsIsForgotten() {
    Plugin plugin = MockBukkit.createMockPlugin();
    EntityStore store = new PaperEntityStore(plugin, new EventOverride(plugin));
    Mortal living = new Mortal(server.addSimpleWorld("world"));
    Mortal dying = new Mortal(server.addSimpleWorld("dungeon"));
    assertThat(store.nextTagged(tag -> true, 1)).hasSize(2);

    dying.valid = false;
    assertThat(dying.getWorld().getEntities()).isEmpty();
    new WorldUnloadEvent(dying.getWorld()).callEvent();

    // Only a valid entity shows whether the store still has it.
    dying.valid = true;
    assertThat(store.nextTagged(tag -> true, 1))
        .map(WorldEntity::id)
        .containsExactly(living.getUniqueId());
  }

  private final class Mortal extends SheepMock {
    boolean valid = true;

    Mortal(World world) {
      super(EntityStoreTest.this.server, UUID.randomUUID());
      setLocation(world.getSpawnLocation());
      addScoreboardTag("marked");
      EntityStoreTest.this.server.registerEntity(this);
      new EntityAddToWorldEvent(this, world).callEvent();
    }

    @Override
    public boolean isValid() {
      return valid;
    }
  }
}
