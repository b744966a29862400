package io.github.parlormc.bridge.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import io.github.parlormc.bridge.wire.Part;
import org.junit.jupiter.api.Test;
import io.github.parlormc.bridge.wire.Up;
import static org.assertj.core.api.Assertions.assertThat;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static io.github.parlormc.bridge.paper.PaperRig.cancels;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
class ParlorEventTest extends PaperStage {
  @Test
  void anotherPluginHearsAnErrandsEventOnce() {
    List<ParlorEvent> heard = new ArrayList<>();
    rig.listen(ParlorEvent.class, heard::add);
    Map<String, String> data = Map.of("winner", "red", "players", "Ann,<Bob>");

    sidecar.put("errand", new Part.Errand(null, "game.won", data));
    sidecar.next(Up.Done.class);
    sidecar.put("errand", new Part.Errand(null, "game.won", data));

    assertThat(heard).map(ParlorEvent::getName).containsExactly("game.won");
    assertThat(heard.getFirst().getData()).isEqualTo(data).isUnmodifiable();
  }
}
