package dev.sceneloft.workspace.project;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.compare.Change;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonTest extends InWorkspace {
  private List<Change> changes() {
    ui.await(() -> workspace.background().current() == null && workspace.comparison().isCurrent());
    return workspace.comparison().result().changes();
  }

  @Test
  void changesAreToldInWordsAndEachIsRevertedOnItsOwn() {
    project
        .script("s", "defaults = { speed = 2 }")
        .prefab("p", "{'id': 'p', 'components': {'Mesh': {'glow': 1}}}", "{'id': 'hat'}");
    open(
        "{'id': 'a', 'name': 'Door', " + running("s") + "}",
        "{'id': 'room'}",
        "{'id': 'lamp', 'parent': 'room'}",
        "{'id': 'b'}",
        "{'id': 'i', 'prefab': 'prefabs/p.prefab.json'}");
    String original = project.saved(workspace.tree());
    workspace.comparison().setShown(true);
    set("a", Keys.param("scripts/s.lua", "speed"), Value.of(3));
    set("a", List.of(Keys.SCALE), Vec3.ONE);
    set("i", Keys.component("Mesh", "glow"), Value.of(4));
    workspace.edit("", ValueEdits.addPart(nodes("a"), Keys.COMPONENTS, "Camera"));
    workspace.edit("", TreeEdits.group(nodes("b")));
    workspace.edit("", TreeEdits.delete(nodes("room", "i/hat")));
    assertThat(changes())
        .extracting(Change::text)
        .containsExactlyInAnyOrder(
            "Door: speed 2 -> 3",
            "Door: Camera added",
            "i: Mesh.glow 1 -> 4",
            "Group: added under Main",
            "b: parent Main -> Group",
            "room: removed from Main, with 1 node below it",
            "hat: removed from i");
    for (int left = 7; left > 0; left = changes().size()) {
      int before = left;
      workspace.comparison().revert(changes().getLast());
      assertThat(changes().size()).isLessThan(before);
    }
    assertThat(project.saved(workspace.tree())).isEqualTo(original);
  }

  @Test
  void aVersionThatCannotBeHadSaysWhy() {
    open();
    workspace.comparison().setShown(true);
    workspace.comparison().setSource(new Comparison.Source("Gone", "gone.scene.json"));
    assertThat(changes()).isEmpty();
    assertThat(workspace.comparison().result().failure())
        .isEqualTo("gone.scene.json: no such file");
  }
}
