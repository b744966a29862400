package io.github.parlormc.bridge.player;

import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;

/** The few things that the bridge says for itself, because the sidecar can't. */
public final class Notices {
  public static final Component AWAY =
      Component.text("Parlor's games are not available right now. Try again in a moment.")
          .color(NamedTextColor.RED);
  public static final Component NOT_STARTED =
      Component.text("Parlor's commands will be there once its sidecar has started.")
          .color(NamedTextColor.YELLOW);
  public static final Component UNANSWERED =
      Component.text("Parlor was interrupted. Check whether your command took effect.")
          .color(NamedTextColor.RED);
  public static final Component TOO_LONG =
      Component.text("That command is too long.").color(NamedTextColor.RED);
  public static final Component PAUSED =
      Component.text("Your game is paused while Parlor reconnects. Nothing is lost.")
          .color(NamedTextColor.YELLOW);
  public static final Component RESUMED =
      Component.text("Parlor is back. Play on.").color(NamedTextColor.GREEN);

  private Notices() {}
}
