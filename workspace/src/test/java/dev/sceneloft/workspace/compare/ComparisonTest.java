package dev.sceneloft.workspace.compare;

import static dev.sceneloft.runtime.testing.TestProject.running;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestGit;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.edit.Editing;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.Unpacking;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.io.IOException;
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
    String original = project.saved(workspace.active().tree());
    workspace.comparison().setShown(true);
    set("a", Keys.param("scripts/s.lua", "speed"), Value.of(3));
    set("a", List.of(Keys.SCALE), Vec3.ONE);
    set("i", Keys.component("Mesh", "glow"), Value.of(4));
    workspace.active().edit("", ValueEdits.addPart(nodes("a"), Keys.COMPONENTS, "Camera"));
    workspace.active().edit("", TreeEdits.group(nodes("b")));
    workspace.active().edit("", TreeEdits.delete(nodes("room", "i/hat")));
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
    assertThat(project.saved(workspace.active().tree())).isEqualTo(original);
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

  @Test
  void aCommitIsSeenWhenTheDiskIsNextLookedAt() throws IOException, InterruptedException {
    open("{'id': 'a'}");
    TestGit git = new TestGit(project.root());
    assertThat(git.run("init") + git.run("add", "-A") + git.run("commit", "-m", "One")).isZero();
    moveA(1);
    save();
    workspace.comparison().setShown(true);
    workspace.comparison().setSource(Comparison.Source.HEAD);
    assertThat(changes()).hasSize(1);
    assertThat(git.run("commit", "-am", "Two")).isZero();
    look();
    assertThat(changes()).isEmpty();
  }

  private void openWithAHut() {
    project
        .script("s", "defaults = { to = noderef() }")
        .prefab("p", "{'id': 'p', 'components': {'Mesh': {}}}", "{'id': 'hat'}")
        .prefab("q", "{'id': 'q'}", "{'id': 'cap'}");
    open(
        "{'id': 'hut', 'rotation': [0, 9, 0], 'components': {'Camera': {}}}",
        "{'id': 'door', 'parent': 'hut'}",
        "{'id': 'i', 'prefab': 'prefabs/p.prefab.json', 'overrides': {'hat': {'note': 'mine'}}}",
        "{'id': 'feather', 'parent': 'i/hat'}",
        Editing.wired("knocker", "", "door"),
        Editing.wired("wearer", "", "i/hat"));
    workspace.comparison().setShown(true);
  }

  private void checkIsOneChange(String text, Runnable edit) {
    Tree before = workspace.active().tree();
    edit.run();
    settle();
    assertThat(changes()).extracting(Change::text).containsExactly(text);
    assertThat(
            Changes.between(
                Collapse.toFile(before, "a"),
                Collapse.toFile(workspace.active().tree(), "b"),
                Components.builtIn()))
        .containsExactly(text);
    workspace.comparison().revert(changes().getFirst());
    assertThat(changes()).isEmpty();
    assertThat(project.saved(workspace.active().tree())).isEqualTo(project.saved(before));
  }

  private void replace(String id) {
    workspace.active().select(nodes(id));
    workspace.prefabs().replaceSelection("prefabs/q.prefab.json");
  }

  @Test
  void becomingOrCeasingToBeAnInstanceIsOneChangeThatRevertsWhole() {
    openWithAHut();
    checkIsOneChange(
        "hut: became an instance of prefabs/hut.prefab.json",
        () -> workspace.prefabs().save(nodes("hut").lead(), Prefabs.FOLDER));
    checkIsOneChange("hut: became an instance of prefabs/q.prefab.json", () -> replace("hut"));
    checkIsOneChange(
        "i: no longer an instance of prefabs/p.prefab.json",
        () -> workspace.active().restructure("Unpack", Unpacking.of(nodes("i"))));
    checkIsOneChange(
        "i: now an instance of prefabs/q.prefab.json, not of prefabs/p.prefab.json",
        () -> replace("i"));
  }

  @Test
  void whatWasDoneToANewInstanceBesidesOutlastsTheRevert() {
    openWithAHut();
    workspace.prefabs().save(nodes("hut").lead(), Prefabs.FOLDER);
    settle();
    set("hut", List.of(Keys.POSITION), new Vec3(1, 0, 0));
    workspace.active().edit("", TreeEdits.add(Preset.EMPTY, nodes("hut/door").lead(), Vec3.ZERO));
    assertThat(changes()).hasSize(3);
    workspace
        .comparison()
        .revert(
            changes().stream()
                .filter(change -> change.text().contains("became"))
                .findAny()
                .orElseThrow());
    assertThat(changes())
        .extracting(Change::text)
        .containsExactlyInAnyOrder("hut: position [0, 0, 0] -> [1, 0, 0]", "Node: added under hut");
  }
}
