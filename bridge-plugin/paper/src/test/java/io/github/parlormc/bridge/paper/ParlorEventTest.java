package io.github.parlormc.bridge.paper;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.parlormc.bridge.wire.Part;
import io.github.parlormc.bridge.wire.Up;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ParlorEventTest extends PaperFixture {
  @Test
  void anotherPluginHearsAnErrandsEventOnce() {
    List<ParlorEvent> heard = new ArrayList<>();
    rig.listen(ParlorEvent.class, heard::add);
    Map<String, String> data = Map.of("winner", "red", "players", "Ann,<Bob>");

    sidecar.put("errand", new Part.Errand(null, null, "game.won", data));
    sidecar.next(Up.Done.class);
    sidecar.put("errand", new Part.Errand(null, null, "game.won", data));

    assertThat(heard).map(ParlorEvent::getName).containsExactly("game.won");
    assertThat(heard.getFirst().getData()).isEqualTo(data).isUnmodifiable();
  }
}
