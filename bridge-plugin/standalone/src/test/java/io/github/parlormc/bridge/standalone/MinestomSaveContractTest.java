package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.SaveContract;

class MinestomSaveContractTest extends SaveContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
