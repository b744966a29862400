package io.github.parlormc.bridge.wire;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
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
 * markup} whose numbered tags stand for its {@code args}. One that has readers of several languages
 * carries its {@code translations}. A {@code silent} one is not to be said at all.
 */
public record Text(
    @OptionalField @Nullable String plain,
    @OptionalField @Nullable String markup,
    List<Text> args,
    boolean silent,
    Map<String, Text> translations) {
  /** Clients read the section sign as formatting even in plain text. */
  private static final Pattern CODES = Pattern.compile("[§\\p{Cc}]");

  /** Components are built and sent by recursion, and an argument can be used many times over. */
  private static final int MAX_TAGS = 1000;

  private static final Pattern TAG = Pattern.compile("<(\\d{1,4})?");

  public Text {
    if (tags(markup, args) > MAX_TAGS) {
      throw new IllegalArgumentException("a text may come to at most " + MAX_TAGS + " tags");
    }
  }

  public static Text plain(String text) {
    return new Text(text, null, List.of(), false, Map.of());
  }

  public static Text markup(String markup, Text... args) {
    return new Text(null, markup, List.of(args), false, Map.of());
  }

  /** The text for a client's locale, such as de_at: in that, or else in de, or else as it is. */
  public Text in(String locale) {
    if (translations.isEmpty()) {
      return this;
    }
    return translations.getOrDefault(
        locale, translations.getOrDefault(locale.split("_", 2)[0], this));
  }

  /** The text with other arguments, in each of its languages. */
  public Text with(List<Text> others) {
    Map<String, Text> filled = new HashMap<>(translations);
    filled.replaceAll((language, text) -> text.with(others));
    return new Text(plain, markup, others, silent, filled);
  }

  /** Hands on the text for a locale, unless that is silent. */
  public void show(String locale, Consumer<Component> place) {
    Text own = in(locale);
    if (!own.silent) {
      place.accept(own.toComponent());
    }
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

  /** Counts an argument's tags as often as it is used, and stops once there are too many. */
  private static int tags(@Nullable String markup, List<Text> args) {
    if (markup == null) {
      return 0;
    }
    int count = 0;
    for (Matcher tag = TAG.matcher(markup); count <= MAX_TAGS && tag.find(); count++) {
      int arg = tag.group(1) == null ? args.size() : Integer.parseInt(tag.group(1));
      count += arg < args.size() ? tags(args.get(arg).markup, args.get(arg).args) : 0;
    }
    return count;
  }

  private static String words(Component component) {
    return (component instanceof TextComponent text ? text.content() : "")
        + component.children().stream().map(Text::words).collect(Collectors.joining());
  }
}
