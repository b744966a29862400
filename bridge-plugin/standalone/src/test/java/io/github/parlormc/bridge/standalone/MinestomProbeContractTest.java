package io.github.parlormc.bridge.standalone;

import io.github.parlormc.bridge.contract.ProbeContract;

class MinestomProbeContractTest extends ProbeContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }
}
