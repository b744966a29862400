package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.WorldContract;

class MinestomWorldContractTest extends WorldContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
