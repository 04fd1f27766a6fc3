package dev.sceneloft.workspace.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RewindBufferTest {
  @ParameterizedTest
  @CsvSource({"1, 590, 602", "5000, 10, 40"})
  void tenSecondsAreKeptWithinTheCapByKeepingFewerFrames(int moving, int fewest, int most) {
    long cap = 12 << 20;
    MutableTree tree = new MutableTree(5000);
    IntStream.range(0, 5000).forEach(i -> tree.add(NodeData.plain("n" + i, Fields.EMPTY)));
    RewindBuffer past = new RewindBuffer(cap);
    for (int frame = 1; frame <= 1500; frame++) {
      for (int slot = 0; slot < moving; slot++) {
        tree.setPose(slot, 0, frame);
      }
      past.add(
          new GameFrame(tree.snapshot(), frame, frame * World.STEP, List.of(), false, false),
          World.STEP);
    }
    List<GameFrame> kept = past.frames();
    assertThat(kept).hasSizeBetween(fewest, most);
    assertThat(kept.getLast().time() - kept.getFirst().time())
        .isBetween(9.0, RewindBuffer.SECONDS + 1e-6);
    assertThat(
            IntStream.range(1, kept.size())
                .mapToLong(i -> kept.get(i).tree().bytesBeyond(kept.get(i - 1).tree()))
                .sum())
        .isLessThan(cap);
  }
}
