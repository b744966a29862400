package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.FairnessContract;

class MinestomFairnessContractTest extends FairnessContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
