package dev.sceneloft.workspace.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.patch.Diff;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.patch.Patch;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestProject;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomEditsTest extends Editing {
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void thousandsOfEditsSaveWhatIsShownAndUndoToTheOriginalBytes(long seed) {
    RandomEdits.prepare(project);
    document = opened();
    String original = saved();
    RandomEdits edits = new RandomEdits(project, seed);
    for (int round = 0; round < 40; round++) {
      edits.make(document, 50);
      assertThat(RandomEdits.shown(project.file(TestProject.SCENE, saved()).load()))
          .isEqualTo(RandomEdits.shown(tree()));
    }
    int end = document.position();
    String last = saved();
    assertThat(end).isGreaterThan(700);
    IntStream.range(0, end).forEach(_ -> document.undo());
    assertThat(saved()).isEqualTo(original);
    assertThat(document.isDirty()).isFalse();
    IntStream.range(0, end).forEach(_ -> document.redo());
    assertThat(saved()).isEqualTo(last);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aDiffTurnsItsFirstTreeIntoItsSecondAndBack(long seed) {
    RandomEdits.prepare(project);
    document = opened();
    RandomEdits edits = new RandomEdits(project, seed);
    for (int round = 0; round < 60; round++) {
      Tree before = tree();
      edits.make(document, 1 + round % 12);
      Tree after = round % 2 == 0 ? tree() : project.file(TestProject.SCENE, saved()).load();
      Patch patch = Diff.between(before, after);
      Tree reached = patch.applyTo(before);
      assertThat(project.saved(reached)).isEqualTo(project.saved(after));
      Patch back = new Patch(patch.ops().reversed().stream().map(Op::inverse).toList());
      assertThat(project.saved(back.applyTo(reached))).isEqualTo(project.saved(before));
      assertThat(Diff.between(reached, reached).ops()).isEmpty();
    }
  }
}
