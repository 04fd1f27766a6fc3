package dev.sceneloft.workspace.placing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.picking.Picking;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PropsTest extends InWorkspace {
  private static final String CRATE = "prefabs/crate.prefab.json";
  private static final String TORCH = "prefabs/torch.prefab.json";
  private static final String CUBE = "'components': {'Mesh': {'shape': 'cube'}}";

  private Props props;

  private void begin(String... nodes) {
    project.prefab("crate", "{'id': 'r', 'name': 'Crate', " + CUBE + "}");
    // Its pivot is at its back, and it sticks out forwards.
    project.prefab(
        "torch",
        "{'id': 'r', 'name': 'Torch'}",
        "{'id': 'arm', 'parent': 'r', 'position': [0, 0, -0.2], 'scale': [0.1, 0.1, 0.4], "
            + CUBE
            + "}");
    open(nodes);
    props =
        new Props(
            workspace.active(),
            workspace.currentProject(),
            extensions.assetDrops(),
            workspace.background(),
            workspace.notices());
  }

  private DrawList scene() {
    return new DrawList(workspace.active().tree(), project.open().registry());
  }

  private Placement aim(Vector3d from, Vector3d direction) {
    DrawList scene = scene();
    return Placement.on(scene, Picking.pick(scene, new Ray(from, direction)));
  }

  private Bounds drop(Placement placement, String... paths) {
    props.add(List.of(paths), placement, () -> {});
    settle();
    return scene()
        .bounds(workspace.active().selection().withDescendants(workspace.active().tree()));
  }

  private Matrix4d placed() {
    return Transforms.world(workspace.active().tree(), workspace.active().selection().lead());
  }

  private static void assertNear(Vector3d actual, double x, double y, double z) {
    assertThat(actual.distance(x, y, z)).as("%s", actual).isLessThan(1e-3);
  }

  @Test
  void aShapeRestsOnAFloorAgainstAWallAndUnderACeiling() {
    begin("{'id': 'block', 'position': [0, 5, 0], 'scale': [4, 4, 4], " + CUBE + "}");
    assertNear(drop(aim(new Vector3d(1, 9, 1), new Vector3d(0, -1, 0)), CRATE).centre(), 1, 7.5, 1);
    assertNear(
        drop(aim(new Vector3d(-9, 5, 1), new Vector3d(1, 0, 0)), CRATE).centre(), -2.5, 5, 1);
    assertNear(drop(aim(new Vector3d(1, 0, 1), new Vector3d(0, 1, 0)), CRATE).centre(), 1, 2.5, 1);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 1.13, -2.38",
    "0.5, 1, -2.5",
    "1, 1.5, -2.5",
    "2, 2, -2",
    "0.0625, 1.125, -2.375"
  })
  void snapPutsSidesOnTheGridWhereTheyFitAndElseThePivot(double grid, double x, double z) {
    begin();
    drop(Placement.at(new Vec3(1.131, 0.3, -2.382)).with(grid, false), CRATE);
    assertThat(placed().getTranslation(new Vector3d())).isEqualTo(new Vector3d(x, 0.8, z));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 90, 180, 270, 37})
  void anAlignedTorchIsUprightAndFacesOutOfAnyWall(double degrees) {
    begin("{'id': 'wall', 'rotation': [0, " + degrees + ", 0], 'scale': [4, 4, 1], " + CUBE + "}");
    Vector3d out = new Vector3d(0, 0, 1).rotateY(Math.toRadians(degrees));
    drop(aim(out.mul(5, new Vector3d()), out.negate(new Vector3d())).with(0.5, true), TORCH);
    assertNear(placed().transformDirection(new Vector3d(0, 0, -1)), out.x, 0, out.z);
    assertNear(placed().transformDirection(new Vector3d(0, 1, 0)), 0, 1, 0);
    assertThat(placed().getTranslation(new Vector3d()).dot(out)).isCloseTo(0.5, within(1e-3));
  }

  @Test
  void whatSticksOutBehindItsPivotFacesOutWithThatEnd() {
    project.prefab(
        "sconce",
        "{'id': 'r'}",
        "{'id': 'arm', 'parent': 'r', 'position': [0, 0, 0.5], " + CUBE + "}");
    begin("{'id': 'wall', 'scale': [1, 4, 4], " + CUBE + "}");
    Placement wall = aim(new Vector3d(5, 0, 0), new Vector3d(-1, 0, 0)).with(0, true);
    drop(wall, "prefabs/sconce.prefab.json");
    assertNear(placed().getTranslation(new Vector3d()), 0.5, 0, 0);
    assertNear(placed().transformDirection(new Vector3d(0, 0, 1)), 1, 0, 0);
  }

  @Test
  void onASlopeAnAlignedShapeLiesFlatAndATreeStandsOnItsFoot() {
    project.prefab(
        "tree",
        "{'id': 'r'}",
        "{'id': 'trunk', 'parent': 'r', 'position': [0, 0.5, 0], " + CUBE + "}");
    begin(
        "{'id': 'ramp', 'rotation': [0, 0, 30], 'components': {'Mesh': {'shape': 'plane'}}, 'scale': [9, 1, 9]}");
    Placement slope = aim(new Vector3d(1.1, 9, 0), new Vector3d(0, -1, 0));
    Vector3d normal = slope.normal().toVector();
    drop(slope.with(0.5, true), CRATE);
    assertNear(placed().transformDirection(new Vector3d(0, 1, 0)), normal.x, normal.y, 0);
    assertThat(placed().getTranslation(new Vector3d()).dot(normal)).isCloseTo(0.5, within(1e-3));
    drop(slope.with(0.5, false), "prefabs/tree.prefab.json");
    assertNear(placed().getTranslation(new Vector3d()), 1, Math.tan(Math.toRadians(30)), 0);
  }

  @Test
  void aSnappedPointFollowsACurvedSurface() {
    begin("{'id': 'dome', 'scale': [8, 8, 8], 'components': {'Mesh': {'shape': 'sphere'}}}");
    Vector3d down = new Vector3d(0, -1, 0);
    double height = aim(new Vector3d(2, 9, 0), down).point().y();
    assertThat(aim(new Vector3d(1.1, 9, 0), down).movedTo(new Vec3(2, 0, 0)).point().y())
        .isCloseTo(height, within(1e-6));
  }

  @Test
  void severalFilesLieSideBySideAsOneStep() {
    begin();
    Bounds row = drop(Placement.at(Vec3.ZERO), CRATE, CRATE, CRATE);
    assertNear(row.corner(0), -0.5, 0, -0.5);
    assertNear(row.corner(7), 3, 1, 0.5);
    assertThat(workspace.active().document().steps())
        .extracting(Step::label)
        .containsExactly("Place 3 Assets");
  }

  @Test
  void aPreviewIsWhatTheDropMakesAndLeavesTheDocumentAlone() {
    begin();
    Tree before = workspace.active().tree();
    Placement placement = Placement.at(new Vec3(1.2, 0, 3.3)).with(0.5, true);
    List<Prop> read = new ArrayList<>();
    props.read(List.of(TORCH), read::addAll);
    settle();
    Tree preview = new DropPreview(before, read).at(placement);
    assertThat(workspace.active().tree()).isSameAs(before);
    assertThat(workspace.active().document().isDirty()).isFalse();
    assertThat(new DrawList(preview, project.open().registry()).bounds().centre())
        .isEqualTo(drop(placement, TORCH).centre());
  }

  @Test
  void aBrokenFileHasNoPreviewAndItsDropSaysWhyAndAddsNothing() {
    project.file("prefabs/bad.prefab.json", "{");
    begin();
    List<String> paths = List.of(CRATE, "prefabs/bad.prefab.json");
    List<List<Prop>> read = new ArrayList<>();
    props.read(paths, read::add);
    drop(Placement.at(Vec3.ZERO), paths.toArray(String[]::new));
    assertThat(read).containsExactly(List.of());
    assertThat(workspace.notices().latest().describe()).contains("bad.prefab.json");
    assertThat(workspace.active().document().steps()).isEmpty();
  }

  private void add(String preset, Placement placement) {
    Commands menu = new Commands(() -> {}, workspace.notices()::fail);
    extensions
        .addMenu()
        .addCommands(menu, workspace.active(), project.open().registry(), () -> placement);
    menu.run("add." + preset);
  }

  @ParameterizedTest
  @CsvSource({
    "Point Light, 1, 0.5",
    "Spot Light, 1, 0.5",
    "Camera, 1, 0.5",
    "Sound, 1, 0.5",
    "Node, 0, 0"
  })
  void aLightKeepsClearOfTheSurfaceAndAnEmptyNodeDoesNot(String preset, double height, double gap) {
    begin("{'id': 'block', 'position': [0, 5, 0], 'scale': [4, 4, 4], " + CUBE + "}");
    add(preset, aim(new Vector3d(1, 9, 1), new Vector3d(0, -1, 0)));
    assertNear(placed().getTranslation(new Vector3d()), 1, 7 + height, 1);
    add(preset, aim(new Vector3d(-9, 5, 1), new Vector3d(1, 0, 0)));
    assertNear(placed().getTranslation(new Vector3d()), -2 - gap, 5, 1);
    add(preset, aim(new Vector3d(1, 0, 1), new Vector3d(0, 1, 0)));
    assertNear(placed().getTranslation(new Vector3d()), 1, 3 - gap, 1);
  }

  @Test
  void theAddMenuSnapsAndRestsUnderAMovedRoot() {
    begin();
    Tree tree = workspace.active().tree();
    set(tree.id(tree.root()), List.of(Keys.POSITION), new Vec3(0.1, 3, 0));
    set(tree.id(tree.root()), List.of(Keys.SCALE), new Vec3(2, 2, 2));
    add("Cube", Placement.at(new Vec3(1.2, 0, 2.7)).with(0.5, false));
    assertNear(scene().bounds().corner(0), 0, 0, 1.5);
  }
}
