package dev.sceneloft.workspace.share;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scatter.Spot;
import dev.sceneloft.runtime.scatter.Spots;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.edit.Duplication;
import dev.sceneloft.workspace.edit.RandomEdits;
import dev.sceneloft.workspace.edit.Shapes;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.Unpacking;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConcurrentEditsTest extends InSession {
  private static final Vec3 THERE = new Vec3(1, 2, 3);
  private static final List<String> COLOR = Keys.component("Mesh", "color");

  private Participant bo;

  @BeforeEach
  void join() {
    bo = guest("Bo");
  }

  private String placeGun() {
    host.workspace
        .prefabs()
        .place("prefabs/gun.prefab.json", host.workspace.active().tree().root(), null);
    host.idle();
    settle();
    return host.selected();
  }

  /** At once, so that the test decides what the others have heard by then. */
  private static void unpack(Participant editor, String id) {
    Document document = editor.workspace.active().document();
    document.replace(
        "Unpack",
        editor
            .workspace
            .currentProject()
            .epoch()
            .edit(document.revision(), document.title(), Unpacking.of(editor.selection(id))));
  }

  private List<String> childrenOf(String id) {
    Tree tree = host.workspace.active().tree();
    return tree.children(tree.slotOf(id)).mapToObj(tree::id).toList();
  }

  private String duplicate() {
    bo.workspace.active().edit("Duplicate", new Duplication().duplicate(bo.selection("b")));
    settle();
    return bo.selected();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void strokesOnOneTerrainAddUpAndEachIsUndoneAlone(boolean inPrefab) {
    String id = inPrefab ? placeGun() + "/tip" : "b";
    host.workspace
        .active()
        .edit("Add", ValueEdits.addPart(host.selection(id), Keys.COMPONENTS, "Terrain"));
    settle();
    for (int round = 1; round <= 2; round++) {
      Shapes.hill(host.workspace, id, 10, round);
      Shapes.hill(bo.workspace, id, 20, 10 * round);
      settle();
      assertThat(Shapes.heights(bo.workspace, id, 10, 20)).containsExactly(1f * round, 10f * round);
    }
    host.workspace.history().travel(-2);
    settle();
    assertThat(Shapes.heights(bo.workspace, id, 10, 20)).containsExactly(0f, 20f);
    host.workspace.history().redo();
    settle();
    assertThat(Shapes.heights(guest("Cy").workspace, id, 10, 20)).containsExactly(1f, 20f);
  }

  @Test
  void strokesOnOneScatterAddUpAndEachIsUndoneAlone() {
    List<String> path = Keys.component("Scatter", "spots");
    host.workspace
        .active()
        .edit("Add", ValueEdits.addPart(host.selection("b"), Keys.COMPONENTS, "Scatter"));
    settle();
    Spots hosts = Spots.NONE.plus(List.of(Spot.onGround(1, 1)));
    Spots bos = Spots.NONE.plus(List.of(Spot.onGround(2, 2)));
    Supplier<Value> shown =
        () -> bo.workspace.active().tree().data(bo.selection("b").lead()).fields().at(path);
    host.workspace.active().edit("Paint", ValueEdits.set(host.selection("b"), path, hosts));
    bo.workspace.active().edit("Paint", ValueEdits.set(bo.selection("b"), path, bos));
    settle();
    assertThat(shown.get()).isEqualTo(hosts.plus(bos.all().toList()));
    host.workspace.history().undo();
    settle();
    assertThat(shown.get()).isEqualTo(bos);
  }

  @Test
  void undoingADuplicateLeavesItUnderAnothersNode() {
    String copy = duplicate();
    String child = host.add(copy);
    settle();
    bo.workspace.history().undo();
    settle();
    assertThat(childrenOf(copy)).containsExactly(child);
  }

  @Test
  void undoingADuplicateLeavesItIfAnotherHasChangedIt() {
    String copy = duplicate();
    host.set(copy, Keys.NOTE, TWO);
    settle();
    bo.workspace.history().undo();
    settle();
    assertThat(host.value(copy, Keys.NOTE)).isEqualTo(TWO);
  }

  @Test
  void undoingADuplicateLeavesItIfAnotherHasWiredToIt() {
    String copy = duplicate();
    host.set("a", Keys.AFTER, Value.texts(List.of(copy)));
    settle();
    bo.workspace.history().undo();
    settle();
    assertThat(host.has(copy)).isTrue();
  }

  @Test
  void aDeleteLeavesTheNodeThatAnotherHasJustPutSomethingUnder() {
    String child = host.add("b");
    bo.delete("b");
    settle();
    assertThat(childrenOf("b")).containsExactly(child);
  }

  @Test
  void aMoveUnderADeletedNodeDoesNotShiftTheNode() {
    host.set("b", Keys.POSITION, THERE);
    settle();
    host.delete("b");
    bo.workspace
        .active()
        .edit(
            "Move",
            TreeEdits.move(
                bo.selection("a"), bo.workspace.active().tree().slotOf("b"), NodeTable.NONE));
    settle();
    assertThat(host.value("a", Keys.POSITION)).isNull();
  }

  @Test
  void aDragGoesOnToThePartThatWasUnpackedMeanwhile() {
    String gun = placeGun();
    Gesture drag = bo.workspace.active().begin("Drag");
    drag.update(bo.setting(gun + "/tip", List.of(Keys.POSITION), THERE));
    unpack(host, gun);
    // A newcomer never sees the unpacking, and must still end with the same file.
    guest("Cy");
    drag.finish();
    settle();
    assertThat(host.value(childrenOf(gun).getFirst(), Keys.POSITION)).isEqualTo(THERE);
    assertThat(host.bytes()).doesNotContain(Keys.OVERRIDES);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void valuesChildrenAndWiresFollowAnUnpackInEitherOrder(boolean unpackIsFirst) {
    String gun = placeGun();
    host.workspace
        .active()
        .edit(
            "Set", host.setting(gun + "/tip", Keys.component("Mesh", "shape"), Value.of("sphere")));
    host.set(gun + "/tip", Keys.NOTE, ONE);
    settle();
    Participant other = unpackIsFirst ? bo : host;
    unpack(unpackIsFirst ? host : bo, gun);
    other.workspace.active().edit("Set", other.setting(gun + "/tip", COLOR, Vec3.ZERO));
    other.set(gun + "/tip", Keys.NOTE, TWO);
    other.set("a", Keys.AFTER, Value.texts(List.of(gun + "/tip")));
    String child = other.add(gun + "/tip");
    settle();

    String tip = childrenOf(gun).getFirst();
    assertThat(host.value(tip, Keys.NOTE)).isEqualTo(TWO);
    assertThat(((Fields) host.value(tip, Keys.COMPONENTS)).fields("Mesh").keys())
        .contains("shape", "color");
    assertThat(childrenOf(tip)).containsExactly(child);
    assertThat(host.value("a", Keys.AFTER)).isEqualTo(Value.texts(List.of(tip)));
    assertThat(host.bytes()).doesNotContain(Keys.OVERRIDES);
  }

  @Test
  void undoingAnUnpackKeepsAnothersWorkOnItsParts() {
    String gun = placeGun();
    unpack(bo, gun);
    settle();
    String tip = childrenOf(gun).getFirst();
    host.set(tip, Keys.NOTE, TWO);
    String child = host.add(tip);
    settle();
    bo.workspace.history().undo();
    settle();
    assertThat(childrenOf(gun)).containsExactly(gun + "/tip");
    assertThat(host.value(gun + "/tip", Keys.NOTE)).isEqualTo(TWO);
    assertThat(childrenOf(gun + "/tip")).containsExactly(child);

    bo.workspace.history().redo();
    settle();
    assertThat(host.value(tip, Keys.NOTE)).isEqualTo(TWO);
    assertThat(childrenOf(tip)).containsExactly(child);
  }

  @Test
  void twoUnpacksAtOnceMakeOneSetOfParts() {
    String gun = placeGun();
    unpack(host, gun);
    unpack(bo, gun);
    Tree own = bo.workspace.active().tree();
    bo.set(own.id(own.firstChild(own.slotOf(gun))), Keys.NOTE, ONE);
    settle();
    assertThat(childrenOf(gun)).hasSize(1);
    assertThat(host.value(childrenOf(gun).getFirst(), Keys.NOTE)).isEqualTo(ONE);
  }

  @Test
  void aDragBecomesAnOverrideIfItsNodeWasSavedAsAPrefabMeanwhile() {
    String part = host.add("b");
    settle();
    Gesture drag = bo.workspace.active().begin("Drag");
    drag.update(bo.setting(part, List.of(Keys.POSITION), THERE));
    host.workspace.prefabs().save(host.workspace.active().tree().slotOf("b"), Prefabs.FOLDER);
    host.idle();
    drag.finish();
    settle();
    assertThat(host.value("b/" + part, Keys.POSITION)).isEqualTo(THERE);
  }

  @Test
  void twoOverridesOfOneComponentAreBothKept() {
    String tip = placeGun() + "/tip";
    host.workspace
        .active()
        .edit("Set", host.setting(tip, Keys.component("Mesh", "shape"), Value.of("sphere")));
    bo.workspace.active().edit("Set", bo.setting(tip, COLOR, Vec3.ZERO));
    settle();
    assertThat(((Fields) host.value(tip, Keys.COMPONENTS)).fields("Mesh").keys())
        .contains("shape", "color");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aLoneEditorUndoesEveryEditAndUnpack(long seed) {
    String before = host.bytes();
    Random random = new Random(seed);
    RandomEdits hand = new RandomEdits(host.project, seed);
    for (int round = 0; round < 15; round++) {
      hand.make(host.workspace.active().document(), 5);
      unpackAny(host, random);
    }
    host.workspace.history().travel(-host.workspace.history().position());
    settle();
    assertThat(host.bytes()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void randomEditsAndUnpacksConvergeWithNoDeadOverrides(long seed) {
    guest("Cy");
    Random random = new Random(seed);
    List<RandomEdits> hands =
        editors.stream().map(editor -> new RandomEdits(editor.project, random.nextLong())).toList();
    for (int round = 0; round < 200; round++) {
      int who = random.nextInt(editors.size());
      hands.get(who).make(editors.get(who).workspace.active().document(), 2);
      if (random.nextInt(4) == 0) {
        unpackAny(editors.get(who), random);
      }
      ui.runSome(random.nextInt(4));
    }
    settle();
    assertThat(editors).allMatch(editor -> editor.sharing().session() != null);
    assertThat(Collapse.toFile(host.workspace.active().tree(), "").entries())
        .noneMatch(entry -> entry.prefab() == null && entry.fields().has(Keys.OVERRIDES));
  }

  private static void unpackAny(Participant editor, Random random) {
    Tree tree = editor.workspace.active().tree();
    List<NodeData> instances =
        tree.subtree(tree.root()).mapToObj(tree::data).filter(Unpacking::canUnpack).toList();
    if (!instances.isEmpty()) {
      unpack(editor, instances.get(random.nextInt(instances.size())).id());
    }
  }

  @Test
  void aFaultOfOurOwnIsLoggedAndNotBlamedOnTheMessage() {
    AtomicBoolean broken = new AtomicBoolean();
    List<Throwable> logged = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    Participant cy = editor("Cy");
    ShareHost[] session = new ShareHost[1];
    session[0] =
        new ShareHost(
            cy.workspace.active().document(),
            Lineage.NONE,
            () -> {
              if (broken.get()) {
                throw new IllegalStateException("our fault");
              }
              return cy.workspace.currentProject().get();
            },
            Address.parse("0"),
            "Cy",
            () -> ui.execute(() -> session[0].poll(logged::add)),
            remarks::add);
    try {
      Participant di = editor("Di");
      di.join(session[0].invitation());
      broken.set(true);
      di.set("a", Keys.NOTE, ONE);
      ui.await(() -> di.sharing().session() == null);
      assertThat(logged).singleElement().extracting(Throwable::getMessage).isEqualTo("our fault");
      assertThat(remarks.getLast()).contains("internal error").doesNotContain("malformed");
    } finally {
      session[0].close();
    }
  }

  @Test
  void aSharedSceneShowsAChangeToItsPrefabs() {
    String tip = placeGun() + "/tip";
    host.project.prefab("gun", "{'id': 'gun'}", "{'id': 'tip', 'note': 'two'}");
    host.workspace.assets().refresh();
    host.idle();
    assertThat(host.value(tip, Keys.NOTE)).isEqualTo(TWO);
  }
}
