package io.github.parlormc.bridge.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.wire.Part;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** How a host that has placeholders fills them in. */
public abstract class PlaceholderContract<R extends Rig> extends ContractFixture<R> {
  /** Fills in a text for the online player of a name, or for nobody. */
  protected abstract String parse(@Nullable String player, String text);

  @Test
  void aPlayersOwnValueTakesThePlaceOfTheGeneralOneWhileItIsDescribed() {
    Rig.Client ann = rig.join("Ann");
    rig.join("Bob");
    String text = "%parlor_darts_state%, %Parlor_DARTS_queue% wait";
    sidecar.put(
        "all", new Part.Placeholders(null, Map.of("darts_state", "offline", "darts_queue", "2")));
    sidecar.put("ann", new Part.Placeholders(ann.id(), Map.of("darts_state", "playing")));

    assertThat(parse("Ann", text)).isEqualTo("playing, 2 wait");
    assertThat(parse("Bob", text)).isEqualTo("offline, 2 wait");
    assertThat(parse(null, text)).isEqualTo("offline, 2 wait");

    sidecar.remove("ann");
    assertThat(parse("Ann", text)).isEqualTo("offline, 2 wait");
  }

  @Test
  void aMisspeltNameStaysAsItWasTypedOnceTheSidecarHasSentItsValues() {
    assertThat(parse(null, "a %parlor_darts_qeue% b")).isEqualTo("a  b");

    sidecar.put("all", new Part.Placeholders(null, Map.of("darts_queue", "$1")));

    assertThat(parse(null, "%parlor_darts_qeue% %parlor_darts_queue%"))
        .isEqualTo("%parlor_darts_qeue% $1");
  }

  @Test
  void theSidecarIsToldThatPlaceholdersAreWanted() {
    assertThat(sidecar.hello().placeholders()).isTrue();
  }
}
