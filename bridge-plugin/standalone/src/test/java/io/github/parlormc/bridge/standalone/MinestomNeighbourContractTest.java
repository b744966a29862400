package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.NeighbourContract;

class MinestomNeighbourContractTest extends NeighbourContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
