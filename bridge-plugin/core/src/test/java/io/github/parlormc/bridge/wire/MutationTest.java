package io.github.parlormc.bridge.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.github.parlormc.bridge.geometry.Pos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/**
 * Fuzzes the decoders from the golden files. {@code -Dparlor.seed} and {@code -Dparlor.rounds}
 * search further.
 */
class MutationTest {
  private static final int ROUNDS = Integer.getInteger("parlor.rounds", 100);
  private static final List<String> VALUES =
      List.of(
          "null",
          "[]",
          "{}",
          "[null]",
          "[[null]]",
          "{\"a\":null}",
          "\"\"",
          "\"x\"",
          "true",
          "-1",
          "0.5",
          "2147483648",
          "1e300",
          "1e999",
          "\"NaN\"");

  private final Random random = new Random(Long.getLong("parlor.seed", 1));
  private int read;
  private int refused;

  @Test
  void aMutatedFrameIsRefusedOrIsWholeAndCanBeWrittenBack() throws IOException {
    for (Path file : GoldenTest.files()) {
      Class<? extends Message> direction = file.startsWith("up") ? Up.class : Down.class;
      String golden = Files.readString(GoldenTest.FOLDER.resolve(file));
      for (int round = 0; round < ROUNDS; round++) {
        byte[] data = round % 4 == 0 ? mutate(golden.getBytes(UTF_8)) : replaceAValue(golden);
        Frame frame;
        try {
          frame = Codec.decode(data, direction);
        } catch (RuntimeException e) {
          refused++;
          continue;
        }
        read++;
        String written = new String(Codec.encode(frame), UTF_8);
        assertThat(written).as(new String(data, UTF_8)).doesNotContainPattern("[\\[,:]null[\\],}]");
        // Gson leaves the nulls of a map out.
        assertThat(frame.toString()).as(new String(data, UTF_8)).doesNotContain("{a=null}");
      }
    }
    assertThat(List.of(read, refused)).allMatch(count -> count > ROUNDS);
  }

  @Test
  void aMutatedVolumeIsRefusedOrHasAStateOfItsPaletteInEveryCell() throws IOException {
    Down.Scene plain = (Down.Scene) GoldenTest.read(Path.of("down/scene.blueprint.json")).message();
    Down.Scene deflated =
        (Down.Scene) GoldenTest.read(Path.of("down/scene.blueprint.deflated.json")).message();
    for (int round = 0; round < 50 * ROUNDS; round++) {
      Part part = (round % 2 == 0 ? plain : deflated).put().getFirst().part();
      Volume.Encoded golden = ((Part.Blueprint) part).volume().encoded();
      String runs =
          Base64.getEncoder().encodeToString(mutate(Base64.getDecoder().decode(golden.runs())));
      Pos size =
          round % 10 < 8
              ? golden.size()
              : new Pos(random.nextInt() >> round, random.nextInt(-2, 20), golden.size().z());
      Volume volume;
      try {
        volume = new Volume(new Volume.Encoded(size, golden.palette(), runs, golden.deflated()));
      } catch (IllegalArgumentException e) {
        refused++;
        continue;
      }
      read++;
      for (int i = 0; i < size.x() * size.y() * size.z(); i++) {
        String state = volume.at(i % size.x(), i / size.x() / size.z(), i / size.x() % size.z());
        assertThat(golden.palette().contains(state)).as(runs).isTrue();
      }
    }
    assertThat(List.of(read, refused)).allMatch(count -> count > 0);
  }

  private byte[] mutate(byte[] bytes) {
    int at = random.nextInt(bytes.length);
    switch (random.nextInt(4)) {
      case 0 -> {
        return Arrays.copyOf(bytes, at);
      }
      case 1 -> bytes[at] = (byte) random.nextInt();
      case 2 -> bytes[at] = bytes[random.nextInt(bytes.length)];
      default -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
    }
    return bytes;
  }

  private byte[] replaceAValue(String json) {
    JsonElement tree = JsonParser.parseString(json);
    List<Consumer<JsonElement>> places = new ArrayList<>();
    gather(tree, places);
    places
        .get(random.nextInt(places.size()))
        .accept(JsonParser.parseString(VALUES.get(random.nextInt(VALUES.size()))));
    return tree.toString().getBytes(UTF_8);
  }

  private static void gather(JsonElement value, List<Consumer<JsonElement>> places) {
    if (value instanceof JsonObject object) {
      for (String name : object.keySet()) {
        places.add(other -> object.add(name, other));
        gather(object.get(name), places);
      }
    } else if (value instanceof JsonArray array && !array.isEmpty()) {
      places.add(other -> array.set(0, other));
      array.forEach(each -> gather(each, places));
    }
  }
}
