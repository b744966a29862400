package io.github.parlormc.bridge.player;

/**
 * The few things that the bridge says for itself, because the sidecar can't. The sidecar's
 * catalogue of messages lists the same stock wording.
 */
public enum Notice {
  AWAY("<red>Parlor's games are not available right now. Try again in a moment."),
  NOT_STARTED("<yellow>Parlor's commands will be there once its sidecar has started."),
  UNANSWERED("<red>Parlor was interrupted. Check whether your command took effect."),
  TOO_LONG("<red>That command is too long."),
  TOO_FAST("<red>That was too much at once, so some of it was ignored."),
  PAUSED("<yellow>Your game is paused while Parlor reconnects. Nothing is lost."),
  RESUMED("<green>Parlor is back. Play on."),
  IN_DOUBT("<yellow>A crash left <0> in doubt. Check whether it ran.");

  final String stock;

  Notice(String stock) {
    this.stock = stock;
  }
}
