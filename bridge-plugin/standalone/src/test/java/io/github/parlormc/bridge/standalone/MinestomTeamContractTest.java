package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.TeamContract;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MinestomTeamContractTest extends TeamContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }

  @Test
  void onlySpectatorsSeeASpectator() {
    enterMatch();
    PacketClient sue = (PacketClient) enter("Sue", true);
    PacketClient tom = (PacketClient) enter("Tom", true);

    await("Tom alone to see her", () -> sue.player().getViewers().equals(Set.of(tom.player())));

    sidecar.remove("Sue");
    leaveMatch();
    await("Ann to see her at home", () -> sue.player().isViewer(((PacketClient) ann).player()));
  }
}
