package io.github.parlormc.bridge.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonDeserializationContext;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonSerializer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Turns frames and parts into JSON and back. Malformed input throws a RuntimeException. */
public final class Codec {
  /** The largest message that NATS carries unless told otherwise. */
  private static final int MAX_FRAME_BYTES = 1 << 20;

  /** Enough for a frame's own fields. */
  private static final int ENVELOPE_BYTES = 256;

  /**
   * As in later versions of Gson. Records are read by recursion, which must not run out of stack.
   */
  private static final int MAX_DEPTH = 255;

  private static final int LONGEST_REASON = 500;

  private record Envelope(
      int v,
      @OptionalField @Nullable String session,
      long seq,
      long lease,
      String type,
      @OptionalField @Nullable JsonElement body) {}

  private record RawEntry(String key, String hash, String kind, JsonElement data) {}

  private static final Gson GSON =
      new GsonBuilder()
          .disableHtmlEscaping()
          .registerTypeAdapterFactory(new NonNullRecords())
          .registerTypeAdapter(
              Volume.class,
              (JsonSerializer<Volume>) (volume, type, json) -> json.serialize(volume.encoded()))
          .registerTypeAdapter(
              Volume.class,
              (JsonDeserializer<Volume>)
                  (tree, type, json) -> new Volume(json.deserialize(tree, Volume.Encoded.class)))
          .registerTypeAdapter(
              Entry.class,
              (JsonSerializer<Entry>)
                  (entry, type, json) ->
                      json.serialize(
                          new RawEntry(
                              entry.key(),
                              entry.hash(),
                              nameOf(entry.part().getClass()),
                              json.serialize(entry.part()))))
          .registerTypeAdapter(
              Entry.class,
              (JsonDeserializer<Entry>)
                  (tree, type, json) -> readEntry(json.deserialize(tree, RawEntry.class), json))
          .create();

  private Codec() {}

  public static byte[] encode(Frame frame) {
    Message message = frame.message();
    byte[] data =
        toJson(
                new Envelope(
                    frame.version(),
                    frame.session(),
                    frame.seq(),
                    frame.lease(),
                    nameOf(message.getClass()),
                    GSON.toJsonTree(message)))
            .getBytes(UTF_8);
    if (data.length > MAX_FRAME_BYTES) {
      throw new IllegalArgumentException("a frame of " + data.length + " bytes is too large");
    }
    return data;
  }

  /** Whether a message is small enough to be sent. It costs as much as sending it. */
  public static boolean fits(Up message) {
    return GSON.toJson(message).getBytes(UTF_8).length <= MAX_FRAME_BYTES - ENVELOPE_BYTES;
  }

  /**
   * Reads a frame that travels in {@code direction}. Only the envelope of another version is read.
   */
  public static Frame decode(byte[] data, Class<? extends Message> direction) {
    Envelope in = fromJson(new String(data, UTF_8), Envelope.class);
    Class<? extends Message> type = in.v() == Frame.VERSION ? named(direction, in.type()) : null;
    JsonElement body = in.body() == null ? new JsonObject() : in.body();
    return new Frame(
        in.v(),
        in.session() == null ? "" : in.session(),
        in.seq(),
        in.lease(),
        type == null ? new Message.Unknown() : GSON.fromJson(body, type));
  }

  /** Writes a record that the bridge keeps for itself. */
  public static String toJson(Record value) {
    return GSON.toJson(value);
  }

  /** Reads a record, none of whose required fields is null. */
  public static <T extends Record> T fromJson(String json, Class<T> type) {
    JsonElement tree = JsonParser.parseString(json);
    if (tree.isJsonNull()) {
      throw new JsonParseException("there is nothing to read");
    }
    checkDepth(tree, MAX_DEPTH);
    return GSON.fromJson(tree, type);
  }

  private static void checkDepth(JsonElement value, int left) {
    Collection<JsonElement> inner =
        switch (value) {
          case JsonArray array -> array.asList();
          case JsonObject object -> object.asMap().values();
          default -> List.of();
        };
    if (left < 0) {
      throw new JsonParseException("it is nested too deeply");
    }
    for (JsonElement each : inner) {
      checkDepth(each, left - 1);
    }
  }

  /** Gson wraps what a record's constructor throws in a message that quotes the whole record. */
  private static String reason(Throwable failure) {
    Throwable cause = failure.getCause();
    String words =
        String.valueOf((cause instanceof IllegalArgumentException ? cause : failure).getMessage());
    return words.substring(0, Math.min(words.length(), LONGEST_REASON));
  }

  private static Entry readEntry(RawEntry raw, JsonDeserializationContext json) {
    Class<? extends Part> kind = named(Part.class, raw.kind());
    Part part;
    try {
      part =
          kind == null
              ? new Part.Unreadable("this bridge knows no " + raw.kind() + "; upgrade the bridge")
              : PartLimits.check(json.deserialize(raw.data(), kind));
    } catch (RuntimeException e) {
      part = new Part.Unreadable("malformed " + raw.kind() + ": " + reason(e));
    }
    return new Entry(raw.key(), raw.hash(), part);
  }

  private static <T> @Nullable Class<? extends T> named(Class<T> family, String name) {
    for (Class<?> member : family.getPermittedSubclasses()) {
      if (nameOf(member).equals(name)) {
        return member.asSubclass(family);
      }
    }
    return null;
  }

  /** A message's type or a part's kind, as the wire names it. */
  public static String nameOf(Class<?> type) {
    return type.getSimpleName().toLowerCase(Locale.ROOT);
  }
}
