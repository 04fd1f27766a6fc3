package dev.sceneloft.workspace.prefab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.check.Wiring;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.edit.Editing;
import dev.sceneloft.workspace.edit.PrefabLevel;
import dev.sceneloft.workspace.edit.PrefabOverride;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.Unpacking;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrefabsTest extends InWorkspace {
  private static final List<String> GLOW = Keys.component("Mesh", "glow");
  private static final List<String> TO = Keys.param("scripts/s.lua", "to");
  private static final String GUN = "prefabs/gun.prefab.json";
  private static final String TURRET = "prefabs/turret.prefab.json";
  private static final String FORT = "prefabs/fort.prefab.json";

  private static String instance(String id, String prefab, String more) {
    return "{'id': '" + id + "', 'prefab': '" + prefab + "'" + more + "}";
  }

  @BeforeEach
  void makeNestedPrefabs() {
    project
        .script("s", "defaults = { to = noderef() }")
        .prefab(
            "gun",
            Editing.wired("gun", "", "tip"),
            "{'id': 'tip', 'components': {'Mesh': {'glow': 1}}}",
            "{'id': 'sight'}")
        .prefab(
            "turret",
            "{'id': 'turret'}",
            instance("g", GUN, ", 'overrides': {'tip': {'components': {'Mesh': {'glow': 2}}}}"),
            "{'id': 'base'}")
        .prefab("fort", "{'id': 'fort'}", instance("t", TURRET, ""));
  }

  private void openForts(String... more) {
    open(
        Stream.concat(
                Stream.of(
                    instance("a", FORT, ", 'position': [3, 0, 0]"),
                    instance("b", FORT, ""),
                    instance("lone", GUN, "")),
                Arrays.stream(more))
            .toArray(String[]::new));
  }

  private void inPrefab(String path, Runnable edits) {
    show(path);
    edits.run();
    save();
    show(TestProject.SCENE);
  }

  private List<PrefabOverride> overrides(String id) {
    return PrefabOverride.of(workspace.active().tree(), nodes(id).lead()).toList();
  }

  private void apply(String id, int levels) {
    workspace
        .prefabs()
        .apply(overrides(id), PrefabLevel.of(workspace.active().tree(), id).subList(0, levels));
    settle();
  }

  private List<Value> glows() {
    return Stream.of("a/t/g/tip", "b/t/g/tip", "lone/tip").map(id -> value(id, GLOW)).toList();
  }

  private void customise() {
    set("a/t/g/tip", GLOW, Value.of(7));
    set("a/t/g", TO, Ref.to("b", "b"));
    workspace
        .active()
        .edit("Add", ValueEdits.addPart(nodes("a/t/base"), Keys.COMPONENTS, "Camera"));

    workspace.active().edit("Delete", TreeEdits.delete(nodes("a/t/g/sight")));
  }

  @Test
  void savingAPrefabThreeDeepUpdatesEveryOpenInstanceAndEveryPointOfTheirHistory() {
    openForts();
    moveA(5);
    inPrefab(GUN, () -> set("tip", List.of(Keys.NOTE), Value.of("new")));
    assertThat(value("b/t/g/tip", List.of(Keys.NOTE))).isEqualTo(Value.of("new"));
    run("undo");
    assertThat(List.of(xOfA(), value("a/t/g/tip", List.of(Keys.NOTE))))
        .containsExactly(3.0, Value.of("new"));
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void overridesSurviveRenamingReparentingAndAPrefabThatComesToAgree() {
    openForts();
    set("lone/tip", GLOW, Value.of(4));
    inPrefab(
        GUN,
        () -> {
          workspace.active().edit("Rename", TreeEdits.rename(nodes("tip").lead(), "Muzzle"));
          workspace
              .active()
              .edit("Move", TreeEdits.move(nodes("tip"), nodes("sight").lead(), NodeTable.NONE));
          set("tip", GLOW, Value.of(4));
        });
    save();
    inPrefab(GUN, () -> set("tip", GLOW, Value.of(9)));
    assertThat(List.of(value("lone/tip", GLOW), value("lone/tip", List.of(Keys.NAME))))
        .containsExactly(Value.of(4), Value.of("Muzzle"));
  }

  @Test
  void anOverrideWhoseTargetIsGoneIsListedKeptAndUsedAgain() {
    openForts();
    set("lone/sight", List.of(Keys.NOTE), Value.of("mine"));
    inPrefab(GUN, () -> workspace.active().edit("Delete", TreeEdits.delete(nodes("sight"))));
    save();
    assertThat(overrides("lone"))
        .extracting(PrefabOverride::sort)
        .containsExactly(PrefabOverride.Sort.ORPHAN);
    inPrefab(GUN, () -> run("undo"));
    assertThat(value("lone/sight", List.of(Keys.NOTE))).isEqualTo(Value.of("mine"));
  }

  @Test
  void revertingAllKeepsPlacementIdentityAndIncomingWires() {
    openForts(Editing.wired("user", "", "a/t/g/sight"));
    workspace.active().edit("Rename", TreeEdits.rename(nodes("a").lead(), "Keep"));
    String before = project.saved(workspace.active().tree());
    customise();
    workspace.active().edit("Add", TreeEdits.add(Preset.EMPTY, nodes("a/t/g").lead(), Vec3.ZERO));
    assertThat(overrides("a"))
        .extracting(PrefabOverride::text)
        .containsExactly(
            "g: to = \"b\"",
            "Node: added under g",
            "tip: Mesh.glow = 7",
            "base: Camera added",
            "sight: removed");
    workspace.prefabs().revert(overrides("a"));
    settle();
    assertThat(project.saved(workspace.active().tree())).isEqualTo(before);
    assertThat(problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "2, 1", "3, 7"})
  void aValueIsAppliedToTheChosenLevelAsOneUndoStep(int levels, double lone) {
    openForts();
    set("a/t/g/tip", GLOW, Value.of(7));
    apply("a/t/g/tip", levels);
    for (int round = 0; round < 2; round++) {
      assertThat(glows()).containsExactly(Value.of(7), Value.of(7), Value.of(lone));
      assertThat(project.saved(workspace.active().tree())).doesNotContain("overrides");
      run("undo");
      assertThat(glows()).containsExactly(Value.of(7), Value.of(2), Value.of(1));
      run("redo");
    }
  }

  @Test
  void applyingAllMovesNodesAndWiresIntoThePrefabAndLeavesThoseThatLeadOut() {
    openForts(
        Editing.wired("inward", ", 'parent': 'a/t/base'", "a/t/g/tip"),
        Editing.wired("outward", ", 'parent': 'a'", "lone"),
        Editing.wired("user", "", "inward"));
    customise();
    Supplier<List<String>> wires =
        () ->
            new Wiring(workspace.active().tree())
                .links()
                .filter(link -> !workspace.active().tree().id(link.holder()).startsWith("b/"))
                .map(link ->
                    workspace.active().tree().data(link.holder()).name()
                        + ">"
                        + Ids.head(workspace.active().tree().id(link.target()))
                            .replace("inward", "a")
                        + ":"
                        + workspace.active().tree().data(link.target()).name())
                .sorted()
                .toList();
    List<String> before = wires.get();
    apply("a", 1);
    assertThat(wires.get())
        .isEqualTo(before)
        .contains("user>a:inward", "inward>a:tip", "outward>lone:lone");
    assertThat(overrides("a"))
        .extracting(PrefabOverride::text)
        .containsExactly("g: to = \"b\"", "outward: to = \"lone\"");
    assertThat(
            workspace
                .active()
                .tree()
                .subtree(nodes("b").lead())
                .mapToObj(slot -> workspace.active().tree().data(slot).name()))
        .contains("inward", "outward")
        .doesNotContain("sight");
    assertThat(value("b/t/base", List.of(Keys.COMPONENTS, "Camera"))).isNotNull();
    assertThat(problems()).isEmpty();
  }

  @Test
  void aPrefabIsRefusedInsideItselfWithTheChain() {
    openForts(instance("inner", FORT, ", 'parent': 'lone'"));
    commands.add(Command.of("apply", "", "", () -> apply("lone", 1)));
    run("apply");
    assertThat(workspace.notices().latest().text()).contains("cannot contain itself");
    show(GUN);
    workspace.prefabs().place(FORT, workspace.active().tree().root(), null);
    settle();
    assertThat(workspace.notices().latest().text())
        .endsWith(GUN + " -> " + FORT + " -> " + TURRET + " -> " + GUN);
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void unpackingLevelByLevelChangesNothingThatIsSeenThroughAVariantToo() {
    project.prefab(
        "red",
        instance("red", FORT, ", 'name': 'Red', 'overrides': {'t/base': {'note': 'red'}}"),
        "{'id': 'flag', 'parent': 'red/t'}");
    open(
        instance("a", "prefabs/red.prefab.json", ""),
        "{'id': 'b'}",
        "{'id': 'added', 'parent': 'a/t/g'}",
        Editing.wired("user", "", "a/t/g/tip"));
    customise();
    Supplier<List<String>> seen =
        () -> {
          Tree tree = workspace.active().tree();
          return Stream.concat(
                  tree.subtree(tree.root())
                      .mapToObj(slot ->
                          tree.depth(slot)
                              + tree.data(slot).name()
                              + tree.data(slot).components()
                              + tree.data(slot).fields().text(Keys.NOTE)),
                  new Wiring(tree)
                      .links()
                      .map(link ->
                          tree.data(link.holder()).name() + ">" + tree.data(link.target()).name()))
              .toList();
        };
    List<String> before = seen.get();
    for (int level = 0; level < 4; level++) {
      assertThat(project.saved(workspace.active().tree())).contains("\"prefab\"");
      run("selectAll");
      workspace.active().restructure("Unpack", Unpacking.of(workspace.active().selection()));
      settle();
      assertThat(seen.get()).isEqualTo(before);
    }
    assertThat(project.saved(workspace.active().tree())).doesNotContain("prefab", "overrides");
  }

  @Test
  void replacingKeepsPlacesWiresAndAnInstancesOverrides() {
    openForts(
        "{'id': 'box', 'position': [0, 4, 0], 'components': {'Mesh': {}}}",
        Editing.wired("user", "", "box"));
    set("lone/tip", GLOW, Value.of(5));
    List<String> made = new ArrayList<>();
    workspace.assetEdits().createVariant(GUN, "Big Gun", made::add);
    settle();
    workspace.active().select(nodes("box", "lone"));
    workspace.prefabs().replaceSelection(made.getFirst());
    assertThat(problems()).isEmpty();
    assertThat(
            List.of(
                value("box/tip", GLOW),
                value("lone/tip", GLOW),
                value("box", List.of(Keys.POSITION))))
        .containsExactly(Value.of(1), Value.of(5), new Vec3(0, 4, 0));
    assertThat(value("box", List.of(Keys.COMPONENTS))).isNull();
  }

  @Test
  void aPrefabOpensInPlaceAmongTheOtherNodes() {
    openForts("{'id': 'wall', 'position': [4, 0, 0], 'components': {'Mesh': {}}}");
    workspace.prefabs().open(nodes("a/t/g/tip").lead(), true);
    settle();
    assertThat(workspace.scenes().trail())
        .extracting(Document::title)
        .containsExactly(TestProject.SCENE, GUN);
    assertThat(workspace.active().selection()).isEqualTo(nodes("tip"));
    DrawList scene =
        new DrawList(
            workspace.active().tree(),
            new ViewOverrides(
                new BitSet(),
                List.of(),
                List.of(
                    workspace.active().document().origin().backdrop(workspace.active().tree()))),
            AssetCache.withoutFiles(Components.builtIn()));
    FloatBuffer around = scene.drawn().getLast().floats();
    assertThat(
            IntStream.range(0, around.limit() / Batch.STRIDE)
                .mapToObj(copy -> around.get(copy * Batch.STRIDE + 3)))
        .containsExactly(-3f, -3f, 1f);
  }

  @Test
  void aNestedInstancesPlacementStaysAnOverrideAndTheMessageSaysSo() {
    openForts();
    set("a/t/g", List.of(Keys.POSITION), new Vec3(2, 0, 0));
    set("a/t/g", List.of(Keys.NOTE), Value.of("applied"));
    apply("a/t/g", 3);
    assertThat(project.read(GUN)).contains("applied").doesNotContain("position");
    assertThat(overrides("a"))
        .extracting(PrefabOverride::text)
        .containsExactly("g: position = [2, 0, 0]");
    assertThat(workspace.notices().latest().text())
        .endsWith("g: position = [2, 0, 0] (an instance's name and placement are its own)");
    apply("a/t/g", 2);
    assertThat(value("b/t/g", List.of(Keys.POSITION))).isEqualTo(new Vec3(2, 0, 0));
  }

  @Test
  void applyingIsRefusedWhereThePrefabsTabHasAnotherUnsavedValue() {
    openForts();
    show(GUN);
    set("tip", GLOW, Value.of(3));
    show(TestProject.SCENE);
    set("lone/tip", GLOW, Value.of(7));
    set("lone/sight", List.of(Keys.NOTE), Value.of("applied"));
    apply("lone", 1);
    assertThat(workspace.notices().latest().text()).contains("unsaved change to tip: Mesh.glow");
    assertThat(overrides("lone")).hasSize(2);
    apply("lone/sight", 1);
    show(GUN);
    assertThat(List.of(value("tip", GLOW), value("sight", List.of(Keys.NOTE))))
        .containsExactly(Value.of(3), Value.of("applied"));
  }

  @Test
  void anApplyIsAStepOnlyOfTheTabThatMadeIt() {
    openForts();
    show(GUN);
    set("tip", GLOW, Value.of(3));
    show(TestProject.SCENE);
    set("a/t/base", List.of(Keys.NOTE), Value.of("applied"));
    apply("a/t/base", 1);
    show(GUN);
    assertThat(workspace.history().steps()).extracting(Step::label).containsExactly("Set");
    run("undo");
    assertThat(workspace.active().document().isDirty()).isFalse();
    assertThat(project.read(FORT)).contains("applied");
    show(TestProject.SCENE);
    run("undo");
    assertThat(project.read(FORT)).doesNotContain("applied");
  }

  @Test
  void aPrefabCanBePlacedInASceneThatHasNoFileYet() {
    openForts();
    workspace.scenes().create();
    workspace.prefabs().place(TURRET, workspace.active().tree().root(), null);
    settle();
    assertThat(workspace.active().tree().size()).isEqualTo(6);
  }
}
