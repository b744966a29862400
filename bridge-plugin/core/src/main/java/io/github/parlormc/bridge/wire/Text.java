package io.github.parlormc.bridge.wire;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.TextComponent;
import net.kyori.adventure.text.minimessage.MiniMessage;
import net.kyori.adventure.text.minimessage.tag.resolver.Placeholder;
import net.kyori.adventure.text.minimessage.tag.resolver.TagResolver;
import org.jspecify.annotations.Nullable;

/**
 * Words for a player: either {@code plain} text, which is never parsed, or MiniMessage {@code
 * markup} whose numbered tags stand for its {@code args}.
 */
public record Text(
    @Omissible @Nullable String plain, @Omissible @Nullable String markup, List<Text> args) {
  /** Clients read the section sign as formatting even in plain text. */
  private static final Pattern CODES = Pattern.compile("[§\\p{Cc}]");

  public static Text plain(String text) {
    return new Text(text, null, List.of());
  }

  public static Text markup(String markup, Text... args) {
    return new Text(null, markup, List.of(args));
  }

  public boolean isEmpty() {
    return markup == null ? plain == null || plain.isEmpty() : markup.isEmpty();
  }

  /** Uses no component builder, since those differ between Adventure 4 and 5. */
  public Component toComponent() {
    if (markup == null) {
      return Component.text(plain == null ? "" : CODES.matcher(plain).replaceAll("?"));
    }
    TagResolver[] tags = new TagResolver[args.size()];
    for (int i = 0; i < tags.length; i++) {
      tags[i] = Placeholder.component(Integer.toString(i), args.get(i).toComponent());
    }
    return MiniMessage.miniMessage().deserialize(markup, tags);
  }

  /** The words alone, without their formatting. */
  public String words() {
    return words(toComponent());
  }

  private static String words(Component component) {
    return (component instanceof TextComponent text ? text.content() : "")
        + component.children().stream().map(Text::words).collect(Collectors.joining());
  }
}
