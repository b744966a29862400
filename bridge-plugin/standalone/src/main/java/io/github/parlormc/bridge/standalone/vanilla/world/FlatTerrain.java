package io.github.parlormc.bridge.standalone.vanilla.world;

import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.GenerationUnit;
import net.minestom.server.instance.generator.UnitModifier;

/** The flat terrain of the main world. */
public final class FlatTerrain {
  public static final Pos SPAWN = new Pos(0.5, 64, 0.5, 0, 0);
  static final World.Plan PLAN = new World.Plan(FlatTerrain::generate, SPAWN, false);

  private FlatTerrain() {}

  private static void generate(GenerationUnit unit) {
    int bottom = unit.absoluteStart().blockY();
    UnitModifier blocks = unit.modifier();
    blocks.fillHeight(bottom, 60, Block.STONE);
    blocks.fillHeight(bottom, bottom + 1, Block.BEDROCK);
    blocks.fillHeight(60, 63, Block.DIRT);
    blocks.fillHeight(63, 64, Block.GRASS_BLOCK);
  }
}
