package dev.sceneloft.workspace.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.edit.Shapes;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.geometry.csg.Csg;
import dev.sceneloft.workspace.gizmo.ValueHandle;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SolidEditsTest extends InLevel {
  private static final String CUBE = "'size': [2, 2, 2]";

  @Test
  void subtractCarvesAllThatIsShownAndUnlockedAndRemovesTheCutter() {
    open(
        mesh("a", "[0, 0, 0]", CUBE),
        mesh("b", "[2, 0, 0]", CUBE),
        mesh("locked", "[0, 2, 0]", CUBE),
        mesh("cutter", "[1, 1, 0]", CUBE));
    workspace.active().select(nodes("locked"));
    run("lock");
    workspace.active().select(nodes("cutter"));
    run("shape.subtract");

    assertThat(List.of(volume("a"), volume("b"))).containsOnly(6.0);
    assertThat(value("locked", Keys.component("MapMesh", "geometry"))).isNull();
    assertThat(workspace.active().tree().slotOf("cutter")).isEqualTo(NodeTable.NONE);
    save();
    restart();
    assertThat(volume("a")).isEqualTo(6);
  }

  @Test
  void subtractLeavesWhatIsolationHasSetAside() {
    open(
        mesh("a", "[0, 0, 0]", CUBE),
        mesh("b", "[2, 0, 0]", CUBE),
        mesh("cutter", "[1, 1, 0]", CUBE));
    workspace
        .active()
        .document()
        .setMarks(HiddenAndLocked.NONE.isolating(workspace.active().tree(), nodes("a", "cutter")));
    edit(solids().subtract(nodes("cutter")));

    assertThat(List.of(volume("a"), volume("b"))).containsExactly(6.0, 8.0);
  }

  @Test
  void aCutterThatReachesNothingStays() {
    open(mesh("a", "[0, 0, 0]", CUBE), mesh("cutter", "[2, 0, 0]", CUBE));
    workspace.active().select(nodes("cutter"));
    run("shape.subtract");

    assertThat(notice()).contains("overlaps no map mesh");
    assertThat(workspace.active().document().isDirty()).isFalse();
  }

  @Test
  void mergeKeepsMaterialsAndTheChildrenOfWhatItTakesIn() {
    open(
        mesh("a", "[0, 0, 0]", CUBE),
        mesh("b", "[1, 0, 0]", CUBE),
        "{'id': 'torch', 'parent': 'b'}");
    edit(
        GeometryEdits.setMaterial(
            nodes("a").lead(), Shapes.meshIn(workspace, "a"), Set.of(0), "wood.material.json"));
    edit(
        GeometryEdits.setMaterial(
            nodes("b").lead(), Shapes.meshIn(workspace, "b"), Set.of(3), "stone.material.json"));
    workspace.active().select(nodes("b", "a"));
    run("shape.merge");

    assertThat(volume("a")).isEqualTo(12);
    assertThat(value("a", GeometryEdits.SIZE)).isEqualTo(new Vec3(3, 2, 2));
    assertThat(Value.textsOf(value("a", GeometryEdits.MATERIALS)))
        .containsExactly("wood.material.json", "stone.material.json");
    Blockout merged = inWorld("a");
    assertThat(merged.faces())
        .filteredOn(face -> face.material() == 2)
        .singleElement()
        .matches(face -> merged.outline(face).stream().allMatch(corner -> corner.x == 2));
    assertThat(workspace.active().tree().data(nodes("b").lead()).components().isEmpty()).isTrue();
    assertThat(workspace.active().tree().parent(nodes("torch").lead()))
        .isEqualTo(nodes("b").lead());
  }

  @Test
  void clipKeepsASideOrSplitsInTwo() {
    open(mesh("a", "[5, 0, 0]", CUBE));
    edit(
        solids()
            .clip(
                nodes("a"), new Vector3d(5.5, 0, 0), new Vector3d(1, 0, 0), SolidEdits.Keep.LEFT));
    assertThat(box("a")).containsExactly(new Vec3(4, 0, -1), new Vec3(5.5, 2, 1));

    edit(
        solids()
            .clip(
                nodes("a"),
                new Vector3d(4, 0, 0),
                new Vector3d(-1, 1, 0).normalize(),
                SolidEdits.Keep.BOTH));
    assertThat(
            workspace
                .active()
                .selection()
                .slots()
                .mapToDouble(slot -> volume(workspace.active().tree().id(slot))))
        .containsExactly(2.25, 3.75);
  }

  @Test
  void mirrorFlipsShapesAndTheirPlaces() {
    open(mesh("ramp", "[0, 0, 0]", "'shape': 'ramp', " + CUBE), mesh("box", "[0, 0, 4]", CUBE));
    workspace.active().select(nodes("ramp", "box"));
    run("shape.mirror.z");

    assertThat(inWorld("ramp").vertices())
        .filteredOn(vertex -> vertex.y() == 2)
        .allMatch(vertex -> vertex.z() == 5)
        .hasSize(2);
    assertThat(volume("ramp")).isEqualTo(4);
    assertThat(box("box").getFirst()).isEqualTo(new Vec3(-1, 0, -1));
    assertThat(value("box", Keys.component("MapMesh", "geometry"))).isNull();
  }

  @Test
  void aRampMirroredAcrossItsBackIsARoof() {
    open(mesh("a", "[0, 0, 0]", "'shape': 'ramp', " + CUBE));
    edit(solids().mirrorAcross(nodes("a").lead(), 3));

    assertThat(volume("a")).isEqualTo(8);
    assertThat(inWorld("a").faces()).hasSize(5);
  }

  @Test
  void aBridgeJoinsTwoFacesOrTwoOpenEdges() {
    open(mesh("a", "[0, 0, 0]", CUBE), mesh("b", "[0, 5, 0]", CUBE));
    edit(solids().merge(nodes("b", "a")));
    Blockout two = inWorld("a");
    int[] ends =
        IntStream.of(2, 5)
            .map(height ->
                IntStream.range(0, 12)
                    .filter(face ->
                        two.outline(two.faces().get(face)).stream()
                            .allMatch(corner -> corner.y == height))
                    .findFirst()
                    .orElseThrow())
            .toArray();
    Shapes.shape(workspace, "a", Bridge.faces(two, ends[0], ends[1]));
    assertThat(volume("a")).isEqualTo(28);

    Blockout open = FaceEdits.delete(Block.BOX.of(Vec3.ONE), Set.of(1));
    assertThat(Csg.isClosed(Bridge.edges(open, List.of(4, 5), List.of(6, 7)))).isTrue();
    assertThatThrownBy(() -> Bridge.edges(open, List.of(0, 1), List.of(6, 7)))
        .hasMessageContaining("a face on one side");
    assertThatThrownBy(() -> Bridge.faces(open, 0, 1)).hasMessageContaining("touch");
  }

  @Test
  void insetAndExtrudeGoByMetresOnAScaledMesh() {
    open();
    Matrix4d scale = new Matrix4d().scaling(-8, 2, 4);
    Matrix3d axes = scale.get3x3(new Matrix3d());
    Blockout raised =
        FaceEdits.move(
            FaceEdits.extrude(
                FaceEdits.inset(Block.BOX.of(Vec3.ONE), Set.of(1), 0.5, axes),
                Set.of(1),
                0.5,
                axes),
            scale);

    assertThat(raised.outline(raised.faces().get(1)))
        .extracting(corner -> Vec3.of(corner.absolute()))
        .containsOnly(new Vec3(3.5, 2.5, 1.5));
  }

  @Test
  void sizeFollowsEditedFaces() {
    open(mesh("a", "[0, 0, 0]", CUBE));
    workspace.active().select(nodes("a"));
    ShapeToolModel model = new ShapeToolModel(workspace.active(), workspace.editorAssets());
    model.editFaces("Extrude", (mesh, _) -> FaceEdits.extrude(mesh, Set.of(1), 0.5, model.axes()));
    assertThat(value("a", GeometryEdits.SIZE)).isEqualTo(new Vec3(2, 2.5, 2));

    set("a", GeometryEdits.SIZE, new Vec3(2, 4, 2));
    assertThat(box("a").getLast().y()).isEqualTo(4);
  }

  @Test
  void aWholeMeshTakesAMaterialAndKeepsItsShapeAndAMergeKeepsIt() {
    project.nodes(
        "wood.material.json", "{'id': 'm', 'components': {'Material': {'roughness': 0.25}}}");
    open(mesh("a", "[0, 0, 0]", "'shape': 'stairs'"), mesh("b", "[5, 0, 0]", ""));
    edit(
        extensions
            .assetDrops()
            .offer(workspace.active().tree(), nodes("a").lead(), "wood.material.json")
            .orElseThrow()
            .edit());
    Supplier<Stream<Double>> roughness =
        () ->
            new DrawList(
                    workspace.active().tree(),
                    ViewOverrides.PLAIN,
                    AssetCache.of(project.open(), _ -> {}))
                .batches().stream().map(batch -> batch.surface().material().roughness());
    assertThat(roughness.get()).containsExactly(0.25, 1.0);
    assertThat(value("a", Keys.component("MapMesh", "geometry"))).isNull();

    edit(solids().merge(nodes("a", "b")));
    edit(ValueEdits.addPart(nodes("b"), Keys.COMPONENTS, "Material"));
    set("b", Keys.component("Material", "roughness"), Value.of(0.75));
    assertThat(roughness.get()).containsExactly(0.75, 0.25);
  }

  @Test
  void aSizeHandleMovesOneSideAndLeavesChildrenAndOpenings() {
    open(
        mesh("a", "[0, 0, 0]", "'shape': 'room', 'size': [6, 3, 4]"),
        "{'id': 'torch', 'parent': 'a'}");
    dragEastSideTo(8);
    assertThat(box("a")).containsExactly(new Vec3(-3, 0, -2), new Vec3(5, 3, 2));
    assertThat(Transforms.worldPosition(workspace.active().tree(), nodes("torch").lead()))
        .isEqualTo(new Vector3d());

    edit(
        solids()
            .cut(
                FaceEdits.move(Block.BOX.of(Vec3.ONE), new Matrix4d().translation(0, 1, 2)),
                solids().among(nodes("a").slots()).toList()));
    dragEastSideTo(12);
    assertThat(value("a", GeometryEdits.SIZE)).isEqualTo(new Vec3(12, 3, 4));
    assertThat(inWorld("a").vertices().stream().map(Vec3::x).distinct())
        .containsExactlyInAnyOrder(-3.0, -2.75, -0.5, 0.5, 8.75, 9.0);
    dragEastSideTo(1);
    assertThat(box("a").getLast().x()).isEqualTo(0.76);
  }

  private void dragEastSideTo(double width) {
    edit(
        extensions
            .gizmos()
            .handles(workspace.active().tree(), nodes("a").lead(), from(1, 1, 1))
            .stream()
            .map(ValueHandle.Slider.class::cast)
            .filter(handle -> handle.direction().x() == 1)
            .findFirst()
            .orElseThrow()
            .edit()
            .apply(width));
  }
}
