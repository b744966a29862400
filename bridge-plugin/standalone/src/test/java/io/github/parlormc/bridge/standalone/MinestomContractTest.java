package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.HostContract;

class MinestomContractTest extends HostContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
