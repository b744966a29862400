package io.github.parlormc.bridge.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the codec to the frames that the sidecar's tests use too. A new file needs no code here.
 */
class GoldenTest {
  static final Path FOLDER =
      Path.of(System.getProperty("parlor.root"), "sidecar/internal/wire/testdata");
  private static final Set<Object> DEFAULTS = Set.of(0, 0L, 0f, 0d, false, "", List.of(), Map.of());
  private static final Set<String> BLANKS = Set.of("[]", "{}", "0", "false");

  /** Fields of a stock text that only the sidecar reads. */
  private static final Set<String> FOR_TRANSLATING = Set.of("context", "count", "capital", "stock");

  static List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(FOLDER)) {
      return all.filter(Files::isRegularFile).map(FOLDER::relativize).sorted().toList();
    }
  }

  static Frame read(Path file) throws IOException {
    return Codec.decode(
        Files.readAllBytes(FOLDER.resolve(file)), file.startsWith("up") ? Up.class : Down.class);
  }

  @ParameterizedTest
  @MethodSource("files")
  void aFrameIsReadWholeAndWrittenBack(Path file) throws IOException {
    JsonElement written = JsonParser.parseString(new String(Codec.encode(read(file)), UTF_8));
    JsonElement golden = JsonParser.parseString(Files.readString(FOLDER.resolve(file)));

    if (file.startsWith("down")) {
      dropOmitted(written, golden);
    }
    assertThat(written).isEqualTo(golden);
  }

  @Test
  void everyTypeHasAFile() throws Exception {
    List<Class<?>> types = new ArrayList<>();
    for (Class<?> family : List.of(Up.class, Down.class, Part.class)) {
      types.addAll(List.of(family.getPermittedSubclasses()));
    }
    types.remove(Part.Unreadable.class);

    assertThat(everyValue().stream().<Class<?>>map(Object::getClass).distinct()).containsAll(types);
  }

  @Test
  void everyFieldIsSetInSomeFile() throws Exception {
    Map<String, Boolean> set = new TreeMap<>();
    for (Object value : everyValue()) {
      if (value instanceof Record) {
        for (RecordComponent field : value.getClass().getRecordComponents()) {
          Object held = field.getAccessor().invoke(value);
          set.merge(
              value.getClass().getName() + "." + field.getName(),
              held != null && !DEFAULTS.contains(held),
              Boolean::logicalOr);
        }
      }
    }

    assertThat(set.keySet())
        .isNotEmpty()
        .filteredOn(field -> !set.getOrDefault(field, false))
        .isEmpty();
  }

  private static List<Object> everyValue() throws Exception {
    List<Object> values = new ArrayList<>();
    for (Path file : files()) {
      gather(read(file), values);
    }
    return values;
  }

  private static void gather(@Nullable Object value, List<Object> values) throws Exception {
    if (value instanceof List<?> list) {
      for (Object element : list) {
        gather(element, values);
      }
    } else if (value instanceof Map<?, ?> map) {
      gather(List.copyOf(map.values()), values);
    } else if (value instanceof Record) {
      values.add(value);
      for (RecordComponent field : value.getClass().getRecordComponents()) {
        gather(field.getAccessor().invoke(value), values);
      }
    }
  }

  /** The sidecar may leave out a field that is empty, zero or false, where the bridge writes it. */
  private static void dropOmitted(JsonElement written, @Nullable JsonElement golden) {
    if (written instanceof JsonArray list && golden instanceof JsonArray other) {
      for (int i = 0; i < Math.min(list.size(), other.size()); i++) {
        dropOmitted(list.get(i), other.get(i));
      }
    } else if (written instanceof JsonObject object && golden instanceof JsonObject other) {
      if (other.has("markup")) {
        FOR_TRANSLATING.forEach(other::remove);
      }
      object
          .entrySet()
          .removeIf(
              field -> !other.has(field.getKey()) && BLANKS.contains(field.getValue().toString()));
      object.asMap().forEach((name, value) -> dropOmitted(value, other.get(name)));
    }
  }
}
