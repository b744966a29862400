package io.github.parlormc.bridge.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.packet.client.play.ClientStatusPacket;
import org.junit.jupiter.api.Test;

class VanillaCommandsTest extends LoneServer {
  @Test
  void anUnknownCommandIsExplainedBeforeTheSidecarHasEverStarted() {
    assertThat(rig.answer("chess")).isEqualTo("Unknown command: chess");
    assertThat(rig.lines).last().asString().contains("once its sidecar has started");
  }

  @Test
  void tpGoesToCoordinatesOrToAPlayer() {
    PacketClient ann = rig.join("Ann");
    PacketClient bob = rig.join("Bob");
    bob.makeOperator();

    assertThat(rig.answer("tp ann -2000 70 12.25 90 -30"))
        .isEqualTo("Teleported Ann to -1999.500000, 70.000000, 12.250000");
    assertThat(ann.location()).isEqualTo(at(-1999.5, 70, 12.25, 90, -30));

    assertThat(bob.answer("tp Ann")).isEqualTo("Teleported Bob to Ann");
    bob.answer("tp ~1 ~ ~-0.25");
    assertThat(bob.location()).isEqualTo(at(-1998.5, 70, 12, 90, -30));
  }

  @Test
  void forceloadSaysWhetherItChangedAnything() {
    assertThat(rig.rcon("forceload add -1 900"))
        .containsExactly("Marked chunk [-1, 56] in minecraft:world to be force loaded");
    assertThat(rig.answer("forceload add -16 896")).startsWith("No chunks were marked");
    assertThat(rig.answer("forceload remove -1 900")).startsWith("Unmarked chunk [-1, 56]");
    assertThat(rig.answer("forceload remove -1 900")).startsWith("No chunks were removed");
  }

  @Test
  void flightFollowsTheGameMode() {
    PacketClient ann = rig.join("Ann");
    ann.makeOperator();

    assertThat(ann.answer("gamemode spectator")).isEqualTo("Set own game mode to Spectator Mode");
    assertThat(rig.answer("gamemode creative Ann"))
        .isEqualTo("Set Ann's game mode to Creative Mode");
    assertThat(ann.player().isFlying()).isTrue();

    ann.answer("gamemode survival @s");
    assertThat(List.of(ann.mayFly(), ann.player().isFlying())).containsOnly(false);
  }

  @Test
  void blockCommandsLoadTheirChunksAndKeepTheirOrder() {
    List<String> lines = rig.console("fill 5031 95 31 5000 64 0 oak_log[axis=x]");
    rig.server().type("/setblock 5000 64 0 minecraft:glass");
    rig.server().type("setblock ~ ~-1 ~ stone");

    rig.await("three answers", () -> lines.size() == 3);
    assertThat(lines)
        .containsExactly(
            "Successfully filled 32768 block(s)",
            "Changed the block at 5000, 64, 0",
            "Changed the block at 0, 63, 0");
    assertThat(List.of(blockAt(5000, 64, 0), blockAt(5031, 95, 31), blockAt(5032, 95, 31)))
        .containsExactly("glass", "oak_log[axis=x]", "air");
  }

  @Test
  void giveFillsStacks() {
    PacketClient ann = rig.join("Ann");

    assertThat(rig.answer("give Ann gold_block 70")).isEqualTo("Gave 70 [Gold Block] to Ann");

    assertThat(ann.player().getInventory().getItemStacks())
        .startsWith(ItemStack.of(Material.GOLD_BLOCK, 64), ItemStack.of(Material.GOLD_BLOCK, 6));
  }

  @Test
  void damageKillsAndTheDeadRespawn() {
    PacketClient ann = rig.join("Ann");
    ann.moveTo(at(9, 64, 9, 0, 0));

    assertThat(rig.answer("damage Ann 20")).isEqualTo("Applied 20.0 damage to Ann");
    ann.send(new ClientStatusPacket(ClientStatusPacket.Action.PERFORM_RESPAWN));

    assertThat(ann.location()).isEqualTo(at(0.5, 64, 0.5, 0, 0));
    assertThat(ann.player().getHealth()).isEqualTo(20);
  }

  @Test
  void onlyAnOperatorStopsTheServer() {
    PacketClient ann = rig.join("Ann");

    assertThat(ann.answer("stop")).isEqualTo("Only operators may use /stop");
    assertThat(rig.stopAsked).isFalse();

    assertThat(rig.answer("op Ann")).isEqualTo("Made Ann a server operator");
    assertThat(rig.answer("op ANN"))
        .isEqualTo("Nothing changed. The player already is an operator");
    assertThat(ann.answer("stop")).isEqualTo("Stopping the server");
    assertThat(rig.stopAsked).isTrue();
  }

  @Test
  void mistakesGetTheirReasons() {
    rig.join("Ann");
    String table =
        """
        dance                           | Unknown command: dance
        tp 1 2 3                        | A player is required to run this command here
        tp Zed Ann                      | No player was found: Zed
        tp Ann 1 NaN 3                  | Invalid number 'NaN'
        tp Ann 40000000 64 0            | Invalid position for teleport
        gamemode easy Ann               | Unknown game mode: easy
        setblock 1 2 3                  | Usage: /setblock <x> <y> <z> <block>
        setblock 1.5 64 3 stone         | Invalid integer '1.5'
        setblock 1 320 3 stone          | That position is out of this world!
        setblock 1 64 3 Cheese!         | Unknown block type or state 'Cheese!'
        setblock 1 64 3 oak_log[axis=w] | Unknown block type or state 'oak_log[axis=w]'
        setblock 1 64 3 oak_log[axis]   | Unknown block type or state 'oak_log[axis]'
        setblock 1 64 3 air             | Could not set the block
        fill 0 70 0 1 70 1 air          | No blocks were filled
        fill 0 0 0 32768 0 0 air        | Too many blocks in the specified area (maximum 32768, specified 32769)
        give Ann Cheese!                | Unknown item 'Cheese!'
        give Ann stone 0                | The count must be from 1 to 6400
        damage Ann -1                   | The amount must not be less than 0
        kill                            | A player is required to run this command here
        say                             | Usage: /say <message>
        grant Ann game.fly              | Unknown permission 'game.fly'. No game has declared it
        revoke Ann game.fly             | Nothing changed. Ann was not granted game.fly
        save-all now                    | Usage: /save-all [flush]
        """;

    for (String row : table.lines().toList()) {
      String[] cells = row.split(" +\\| ", 2);
      assertThat(rig.answer(cells[0])).as(cells[0]).isEqualTo(cells[1]);
    }
  }
}
