package io.github.parlormc.bridge.standalone;

import static java.util.Objects.requireNonNullElse;

import io.github.parlormc.bridge.contract.PlaceholderContract;
import org.jspecify.annotations.Nullable;

class MinestomPlaceholderContractTest extends PlaceholderContract<MinestomRig> {
  @Override
  protected MinestomRig newRig() {
    return new MinestomRig();
  }

  @Override
  protected String parse(@Nullable String player, String text) {
    return rig.rcon("papi parse " + requireNonNullElse(player, "--null") + " " + text).getFirst();
  }
}
