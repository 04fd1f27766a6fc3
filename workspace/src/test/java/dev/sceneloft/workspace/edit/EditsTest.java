package dev.sceneloft.workspace.edit;

import static dev.sceneloft.runtime.testing.TestProject.runningWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.prefab.Template;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EditsTest extends Editing {
  private static final List<String> COLOR = Keys.component("Mesh", "color");

  private Ref wire(int slot) {
    return (Ref) tree().data(slot).fields().at(Keys.param("scripts/s.lua", "to"));
  }

  private int target(int slot) {
    return tree().resolve(wire(slot).node());
  }

  private Template prefab(String name) {
    return new SceneLoader(project.open(), project.messages::add)
        .template("prefabs/" + name + ".prefab.json");
  }

  private void saveAsPrefab(String id, String name) {
    String path = "prefabs/" + name + ".prefab.json";
    new SceneWriter(Components.builtIn())
        .save(PrefabEdits.extract(tree(), slot(id), path), project.root().resolve(path));
    apply(PrefabEdits.replace(slot(id), prefab(name)));
  }

  @Test
  void wiresInsideADuplicatedGroupLeadToTheCopiesAndOthersStay() {
    project.prefab("gun", wired("gun", "", "tip"), "{'id': 'tip'}");
    open(
        "{'id': 'outside'}",
        "{'id': 'group'}",
        wired("a", ", 'parent': 'group', 'after': ['b']", "g/tip"),
        wired("b", ", 'parent': 'group'", "outside"),
        wired("c", ", 'parent': 'group'", "group"),
        "{'id': 'g', 'parent': 'group', 'prefab': 'prefabs/gun.prefab.json', 'overrides': {'tip': {'name': 'Tuned'}}}");
    apply(new Duplication().duplicate(nodes("group", "a")));
    for (int pass = 0; pass < 2; pass++) {
      int copy = tree().nextSibling(slot("group"));
      int[] parts = tree().subtree(copy).toArray();
      assertThat(Arrays.stream(parts).mapToObj(part -> tree().data(part).name()))
          .containsExactly("group 2", "a", "b", "c", "g", "Tuned");
      assertThat(Arrays.stream(parts, 1, 5).map(this::target))
          .containsExactly(parts[5], slot("outside"), copy, parts[5]);
      assertThat(wire(parts[3]).name()).isEqualTo("group 2");
      assertThat(tree().data(parts[1]).after()).containsExactly(tree().id(parts[2]));
      assertThat(target(slot("a"))).isEqualTo(slot("g/tip"));
      reopen();
    }
  }

  @Test
  void aWireHoldsWhenEitherEndIsRenamedOrReparented() {
    open(wired("holder", "", "door"), "{'id': 'door'}", "{'id': 'room'}");
    apply(TreeEdits.rename(slot("door"), "Gate"));
    apply(TreeEdits.rename(slot("holder"), "Switch"));
    apply(TreeEdits.move(nodes("door"), slot("room"), NodeTable.NONE));
    apply(TreeEdits.move(nodes("holder"), slot("door"), NodeTable.NONE));
    reopen();
    assertThat(wire(slot("holder"))).isEqualTo(Ref.to("door", "Gate"));
    assertThat(
            project
                .script(
                    "s", "defaults = { to = noderef() } log(params.to.name, params.to.parent.name)")
                .play(1))
        .containsExactly("Gate\troom");
  }

  @Test
  void recoloringADuplicateLeavesTheOriginal() {
    open("{'id': 'a', 'components': {'Mesh': {'color': [1, 0, 0]}}}");
    apply(new Duplication().duplicate(nodes("a")));
    apply(ValueEdits.set(document.selection(), COLOR, new Vec3(0, 0, 1)));
    assertThat(
            tree().children(tree().root()).mapToObj(slot -> tree().data(slot).fields().at(COLOR)))
        .containsExactly(new Vec3(1, 0, 0), new Vec3(0, 0, 1));
  }

  @Test
  void editingOneValueChangesOneLine() {
    open(
        "{'id': 'a', 'position': [0.1, 2, 3], 'rotation': [10.1, 370, 0], 'components': {'Mesh': {'color': [1, 0, 0]}}}",
        "{'id': 'b'}");
    List<String> before = saved().lines().toList();
    Pose pose = Pose.of(tree(), slot("a"));
    apply(
        Edit.of(draft ->
            ValueEdits.setPose(
                draft,
                slot("a"),
                new Pose(pose.position().with(1, 2.5), pose.rotation(), pose.scale()))));
    List<String> after = saved().lines().toList();
    assertThat(after).hasSameSizeAs(before);
    assertThat(
            IntStream.range(0, after.size())
                .filter(i -> !after.get(i).equals(before.get(i)))
                .mapToObj(after::get))
        .containsExactly("      \"position\": [0.1, 2.5, 3],");
  }

  @Test
  void reparentingKeepsTheWorldPoseAndRefusesACycle() {
    open(
        "{'id': 'p', 'position': [5, 1, 0], 'rotation': [0, 90, 0], 'scale': [-2, 2, 2]}",
        "{'id': 'a', 'position': [1, 2, 3], 'rotation': [10, 20, 30]}");
    Matrix4d before = Transforms.world(tree(), slot("a"));
    apply(TreeEdits.move(nodes("a"), slot("p"), NodeTable.NONE));
    assertThat(Transforms.world(tree(), slot("a")).equals(before, 1e-8)).isTrue();
    Tree moved = tree();
    assertThatThrownBy(() -> apply(TreeEdits.move(nodes("p"), slot("a"), NodeTable.NONE)))
        .hasMessageContaining("into itself");
    assertThat(tree()).isSameAs(moved);
  }

  @Test
  void savingAsAPrefabKeepsWiresInOutAndWithin() {
    open(
        wired("fan", "", "gun"),
        wired("tank", ", 'position': [4, 0, 0]", "gun"),
        wired("gun", ", 'parent': 'tank', 'after': ['fan', 'tank']", "fan"));
    saveAsPrefab("tank", "tank");
    assertThat(project.read("prefabs/tank.prefab.json")).doesNotContain("fan", "position");
    for (int pass = 0; pass < 2; pass++) {
      assertThat(Stream.of("fan", "tank", "tank/gun").map(id -> target(slot(id))))
          .containsExactly(slot("tank/gun"), slot("tank/gun"), slot("fan"));
      assertThat(tree().data(slot("tank/gun")).after()).containsExactly("fan", "tank");
      assertThat(worldPosition("tank/gun").x).isEqualTo(4);
      reopen();
    }
  }

  @Test
  void aListGoesIntoAPrefabWithoutOnlyTheWiresThatLeadOut() {
    open(
        "{'id': 'lamp'}",
        "{'id': 'yard', "
            + runningWith(
                "s", "'stops': [{'node': 'a'}, {'node': 'lamp'}], 'far': [{'node': 'lamp'}]")
            + "}",
        "{'id': 'a', 'parent': 'yard'}");
    saveAsPrefab("yard", "yard");
    Tree saved = prefab("yard").tree();
    assertThat(References.targets(saved.data(saved.root()).own())).containsExactly("a");
    reopen();
    assertThat(References.targets(tree().data(slot("yard")).fields()))
        .containsExactly("yard/a", "lamp", "lamp");
  }

  @Test
  void anOverrideStaysPinnedWhenItEqualsThePrefab() {
    project.prefab("box", "{'id': 'box'}", "{'id': 'lid', 'components': {'Mesh': {}}}");
    open();
    apply(PrefabEdits.place(prefab("box"), tree().root(), null));
    String lid = tree().id(document.selection().lead()) + "/lid";
    apply(ValueEdits.set(nodes(lid), List.of(Keys.SCALE), Vec3.ONE));
    project.prefab("box", "{'id': 'box'}", "{'id': 'lid', 'name': 'Top', 'scale': [3, 3, 3]}");
    reopen();
    assertThat(tree().data(slot(lid)).name()).isEqualTo("Top");
    assertThat(Pose.of(tree(), slot(lid)).scale()).isEqualTo(Vec3.ONE);
  }

  @Test
  void aPrefabCannotBePlacedInsideItself() {
    project
        .prefab("inner", "{'id': 'r'}")
        .prefab("outer", "{'id': 'r'}", "{'id': 'i', 'prefab': 'prefabs/inner.prefab.json'}");
    assertThatThrownBy(() ->
            PrefabEdits.checkNotCircular(
                prefab("outer").tree(), "prefabs/outer.prefab.json", "prefabs/inner.prefab.json"))
        .hasMessageEndingWith(
            "prefabs/inner.prefab.json -> prefabs/outer.prefab.json -> prefabs/inner.prefab.json");
    assertThatCode(() ->
            PrefabEdits.checkNotCircular(
                prefab("inner").tree(), "prefabs/inner.prefab.json", "prefabs/outer.prefab.json"))
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @ValueSource(strings = {"en-US", "de-DE", "ar-EG"})
  void aCommaOrAFractionIsANumberInAnyLocale(String locale) {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(locale));
    try {
      assertThat(Stream.of("1,5", "3/2", " 1.5 ", "(1 + 2) * 0,5").map(NumberEntry::parse))
          .containsOnly(1.5);
      assertThat(NumberEntry.show(1.5)).isEqualTo("1.5");
      for (String text : List.of("", "1/0", "1,000.5", "two", "1 2")) {
        assertThatThrownBy(() -> NumberEntry.parse(text))
            .hasMessageContaining("not a finite number");
      }
    } finally {
      Locale.setDefault(before);
    }
  }
}
