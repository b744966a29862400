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
  IN_DOUBT("<yellow>A crash left <0> in doubt. Check whether it ran."),
  IN_DANGER("<yellow>You will be taken to your game as soon as you are out of danger."),
  WRONG_WORLD(
      "<yellow>Games can't be joined from this world. You will be taken to yours once you leave it."),
  NOT_BROUGHT(
      "<yellow>Something on this server stopped your teleport to the game. Parlor will keep trying."),
  NOT_RETURNED(
      "<yellow>Something on this server stopped your teleport back. Parlor will keep trying."),
  UNSAVED(
      "<yellow>The server can't save your inventory right now. Parlor will move you only once it can."),
  RETURNED("<gray>You left the game's area, so you are back where you came from."),
  HANDS_OFF("<red>You can't do that during a game."),
  NO_COMMAND("<red>You can't use that command during a match."),
  NO_ENTRY("<red>Only a match's players and spectators can enter its world."),
  ITEMS_KEPT("<gray>What you were given is kept for you until after the match."),
  ITEMS_DELIVERED("<green>Items that were kept for you are now in your inventory."),
  ITEMS_WAITING(
      "<yellow>Some items are being kept for you. Make room in your inventory to get them."),
  UNREADABLE(
      "<red>Some of your things can't be read on this server. They are kept, so please tell an operator.");

  final String stock;

  Notice(String stock) {
    this.stock = stock;
  }
}
