package dev.sceneloft.workspace.edit;

import static dev.sceneloft.workspace.edit.Shapes.RAMP;
import static dev.sceneloft.workspace.edit.Shapes.STAIRS;
import static dev.sceneloft.workspace.edit.Shapes.meshIn;
import static dev.sceneloft.workspace.edit.Shapes.shape;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.MeshCodec;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.compare.Changes;
import dev.sceneloft.workspace.geometry.FaceEdits;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import dev.sceneloft.workspace.geometry.ObjExport;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import dev.sceneloft.workspace.settings.SettingsDraft;
import dev.sceneloft.workspace.share.Participant;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ShapingTest extends InWorkspace {
  private static final Blockout BOX = Block.BOX.of(Vec3.ONE);

  @BeforeEach
  void openABox() {
    open("{'id': 'a', 'name': 'Room', 'components': {'MapMesh': {}}}");
  }

  @ParameterizedTest
  @EnumSource(Block.class)
  void randomFaceEditsLeaveAValidMeshAndUndoExactly(Block block) {
    Random random = new Random(block.name().hashCode());
    shape(workspace, "a", block.of(new Vec3(4, 2, 3)));
    Deque<Blockout> earlier = new ArrayDeque<>();
    for (int step = 0; step < 150; step++) {
      Blockout mesh = meshIn(workspace, "a");

      Set<Integer> faces =
          random
              .ints(1 + random.nextInt(4), 0, mesh.faces().size())
              .boxed()
              .collect(Collectors.toSet());
      // Nothing is deleted at first, so the mesh must stay closed.
      boolean closed = step < 75;
      Blockout next =
          switch (random.nextInt(closed ? 4 : 5)) {
            case 0 -> FaceEdits.extrude(mesh, faces, random.nextDouble(-1, 2), new Matrix3d());
            case 1 -> FaceEdits.inset(mesh, faces, random.nextDouble(0.01, 2), new Matrix3d());
            case 2 -> FaceEdits.paint(mesh, faces, random.nextInt(3));
            case 3 ->
                FaceEdits.move(
                    mesh,
                    Set.copyOf(mesh.faces().get(faces.iterator().next()).corners()),
                    new Matrix4d().translation(0.5, random.nextDouble(), 0).rotateY(0.2));
            default -> FaceEdits.delete(mesh, faces);
          };
      List<List<Integer>> edges = next.faces().stream().flatMap(Face::edges).toList();
      assertThat(Set.copyOf(edges)).hasSameSizeAs(edges);
      assertThat(edges.stream().map(List::getFirst).distinct().count())
          .isEqualTo(next.vertices().size());
      if (closed) {
        assertThat(Set.copyOf(edges).containsAll(edges.stream().map(List::reversed).toList()))
            .isTrue();
      }
      assertThat(next.parts().values().stream().mapToInt(part -> part.indices().length / 3).sum())
          .isEqualTo(edges.size() - 2 * next.faces().size());
      assertThat(new MeshCodec().decode(next.toJson())).isEqualTo(next);
      shape(workspace, "a", next);
      if (!next.equals(mesh)) {
        earlier.push(mesh);
      }
    }
    earlier.forEach(mesh -> {
      workspace.history().travel(-1);
      assertThat(meshIn(workspace, "a")).isEqualTo(mesh);
    });
  }

  @Test
  void aMeshIsSavedInItsSceneWhateverTheSettingsDoMeanwhile() {
    shape(workspace, "a", RAMP);
    SettingsDraft settings = new SettingsDraft(workspace.currentProject().get().settings());
    settings.addLayer();
    workspace.assetEdits().configure(settings);
    settle();
    save();
    assertThat(project.open().files("")).containsExactly("project.json", TestProject.SCENE);
    assertThat(project.read(TestProject.SCENE).lines().map(String::strip))
        .contains("\"format\": 2,", "\"vertices\": [", "[-1, 1, -2],");
    restart();
    assertThat(meshIn(workspace, "a")).isEqualTo(RAMP);
  }

  @Test
  void aShapeKeepsItsSizeAndStepsAsValuesUntilItsFacesAreEdited() {
    workspace
        .active()
        .edit(
            "Draw",
            GeometryEdits.place(
                "Stairs",
                Block.STAIRS,
                new Vec3(2, 1, 4),
                new Pose(Vec3.ZERO, Vec3.ZERO, Vec3.ONE)));
    String id = workspace.active().tree().id(workspace.active().selection().lead());
    assertThat(meshIn(workspace, id)).isEqualTo(STAIRS);
    set(id, Keys.component("MapMesh", "steps"), Value.of(8));
    save();
    assertThat(project.read(TestProject.SCENE))
        .contains("\"size\": [2, 1, 4]", "\"steps\": 8")
        .doesNotContain("vertices");
    assertThat(meshIn(workspace, id)).isEqualTo(Block.STAIRS.of(new Vec3(2, 1, 4), 8));
    shape(workspace, id, RAMP);
    save();
    assertThat(project.read(TestProject.SCENE)).contains("vertices").contains("\"steps\": 8");
    workspace
        .active()
        .edit("Reset", ValueEdits.reset(nodes(id), Keys.component("MapMesh", "geometry")));
    assertThat(meshIn(workspace, id)).isEqualTo(Block.STAIRS.of(new Vec3(2, 1, 4), 8));
  }

  @Test
  void aSceneWithoutGeometryStaysInTheFirstFormat() {
    moveA(1);
    save();
    assertThat(project.read(TestProject.SCENE)).contains("\"format\": 1,");
  }

  @Test
  void aDuplicateAndAPrefabKeepTheirOwnGeometry() {
    shape(workspace, "a", RAMP);
    workspace.active().select(nodes("a"));
    run("duplicate");
    String copy = workspace.active().tree().id(workspace.active().selection().lead());
    shape(workspace, copy, STAIRS);
    run("saveAsPrefab");
    save();
    restart();
    assertThat(List.of(meshIn(workspace, "a"), meshIn(workspace, copy)))
        .containsExactly(RAMP, STAIRS);
    assertThat(project.read(project.open().files(SceneFile.PREFAB_SUFFIX).getFirst()))
        .contains("vertices");
  }

  @Test
  void theClipboardCarriesAMeshToAnotherProject() {
    shape(workspace, "a", RAMP);
    workspace.active().select(nodes("a"));
    run("cut");
    workspace.close();
    project = new TestProject(project.root().resolveSibling("other"));
    open();
    run("paste");
    assertThat(meshIn(workspace, "a")).isEqualTo(RAMP);
  }

  @Test
  void unsavedGeometryIsRecovered() throws IOException {
    shape(workspace, "a", STAIRS);
    crashAndRecover();
    assertThat(meshIn(workspace, "a")).isEqualTo(STAIRS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'vertices': [[0, 0]], 'faces': [] | three numbers",
        "'vertices': [], 'faces': [[0, 1, 2]] | is not valid",
        "'vertices': [], 'faces': [], 'color': 1 | only the keys"
      })
  void aMeshThatWasMistypedIsRefusedWithItsLine(String mesh, String cause) {
    project.nodes(
        "b.scene.json",
        "{'id': 'r'}",
        "{'id': 'b', 'components': {'MapMesh': {'geometry': {" + mesh + "}}}}");
    assertThatThrownBy(() -> project.load("b.scene.json"))
        .hasMessageContaining("b.scene.json:2")
        .hasMessageContaining(cause);
  }

  @Test
  void diffNamesAChangeOfGeometryAndTwoOfThemConflict() {
    List<SceneFile> versions =
        Stream.of(BOX, RAMP, STAIRS)
            .map(mesh -> {
              shape(workspace, "a", mesh);
              return Collapse.toFile(workspace.active().tree(), TestProject.SCENE);
            })
            .toList();
    assertThat(Changes.between(versions.get(0), versions.get(1), Components.builtIn()))
        .singleElement()
        .asString()
        .contains("Room", "geometry");
    assertThat(
            new Merge(versions.get(0), versions.get(1), versions.get(0), project.open())
                .resolve(Set.of())
                .conflicts())
        .isEmpty();
    assertThat(
            new Merge(versions.get(0), versions.get(1), versions.get(2), project.open())
                .resolve(Set.of())
                .conflicts())
        .hasSize(1);
  }

  /** Merges one side's face edit with the other's change of a field. */
  private Merge facesAgainst(String field, Value value) {
    Supplier<SceneFile> now = () -> Collapse.toFile(workspace.active().tree(), TestProject.SCENE);
    SceneFile base = now.get();
    shape(workspace, "a", RAMP);
    SceneFile edited = now.get();
    run("undo");
    set("a", Keys.component("MapMesh", "size"), new Vec3(3, 1, 1));
    set("a", Keys.component("MapMesh", field), value);
    return new Merge(base, edited, now.get(), project.open());
  }

  private Blockout meshOf(Merge.Result merged) {
    return MapMesh.TYPE
        .in(merged.file().entries().getLast().fields().fields(Keys.COMPONENTS))
        .blockout(AssetCache.withoutFiles(Components.builtIn()))
        .withSize(Vec3.ONE);
  }

  @Test
  void aFaceEditConflictsWithAnotherShapeAndEachChoiceGivesThatSidesMesh() {
    Merge merge = facesAgainst("shape", Value.of("stairs"));
    Conflict conflict = merge.resolve(Set.of()).conflicts().getFirst();

    assertThat(merge.resolve(Set.of()).conflicts()).hasSize(1);
    assertThat(conflict.describe()).contains("a mesh of 5 faces", "stairs", "size [3, 1, 1]");
    assertThat(meshOf(merge.resolve(Set.of()))).isEqualTo(RAMP);
    assertThat(meshOf(merge.resolve(Set.of(conflict.key()))))
        .isEqualTo(Block.STAIRS.of(new Vec3(3, 1, 1)));
  }

  @Test
  void aFaceEditMergesWithAnotherSizeAndBothShow() {
    Merge.Result merged = facesAgainst("size", new Vec3(6, 1, 1)).resolve(Set.of());

    assertThat(merged.conflicts()).isEmpty();
    assertThat(meshOf(merged)).isEqualTo(Block.RAMP.of(new Vec3(12, 1, 4)));
  }

  @Test
  void instancesKeepTheirSizeAndShapeWhenTheirPrefabsFacesAreEdited() {
    String wall = "prefabs/wall.prefab.json";
    workspace.close();
    project.prefab("wall", "{'id': 'w', 'components': {'MapMesh': {'size': [2.5, 3, 1]}}}");
    open("{'id': 'long', 'prefab': '" + wall + "'}", "{'id': 'ramp', 'prefab': '" + wall + "'}");
    List<String> shape = Keys.component("MapMesh", "shape");
    set("long", Keys.component("MapMesh", "size"), new Vec3(12, 3, 1));
    set("ramp", shape, Value.of("ramp"));
    workspace
        .active()
        .edit("Set", ValueEdits.keepInEffect(nodes("ramp"), shape, Components.builtIn()));
    save();

    show(wall);
    shape(workspace, "w", Block.BOX.of(new Vec3(2.5, 4, 1)));
    save();
    restart();

    assertThat(meshIn(workspace, "long")).isEqualTo(Block.BOX.of(new Vec3(12, 4, 1)));
    assertThat(meshIn(workspace, "ramp")).isEqualTo(Block.RAMP.of(new Vec3(2.5, 3, 1)));
    shape(workspace, "long", RAMP);
    assertThat(meshIn(workspace, "long")).isEqualTo(RAMP);
  }

  @Test
  void geometryTravelsBothWaysInASharedScene() {
    try (Participant guest = new Participant(project, "Bo", ui)) {
      shape(workspace, "a", RAMP);
      guest.join(workspace.sharing().host(Address.parse("0"), "Ada"));
      ui.await(() -> guest.bytes().equals(project.saved(workspace.active().tree())));
      assertThat(meshIn(guest.workspace, "a")).isEqualTo(RAMP);
      shape(guest.workspace, "a", STAIRS);
      ui.await(() -> guest.bytes().equals(project.saved(workspace.active().tree())));
      assertThat(meshIn(workspace, "a")).isEqualTo(STAIRS);
    }
  }

  @Test
  void anExportedObjReadsBackWithEveryTriangle() {
    ObjExport obj = new ObjExport();
    obj.add("Ramp", RAMP, _ -> "", new Matrix4d().translation(10, 0, 0));
    obj.add("Box", BOX, _ -> "", new Matrix4d().scaling(-1, 1, 1));
    Model model = project.file("b.obj", obj.text()).open().assets().get(Model.class, "b.obj");
    assertThat(
            model.nodes().stream()
                .flatMap(node -> node.parts().stream())
                .map(part -> part.geometry().indices().length / 3))
        .containsExactly(8, 12);
    assertThat(obj.text()).contains("v 11 1 -2\n");
  }
}
