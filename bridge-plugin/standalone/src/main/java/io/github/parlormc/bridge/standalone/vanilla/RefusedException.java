package io.github.parlormc.bridge.standalone.vanilla;

import static java.util.Objects.requireNonNull;

/** Says in one plain line why something that was asked for won't be done. It is not a bug. */
public final class RefusedException extends RuntimeException {
  public RefusedException(String reason) {
    super(reason, null, false, false);
  }

  public String reason() {
    return requireNonNull(getMessage());
  }
}
