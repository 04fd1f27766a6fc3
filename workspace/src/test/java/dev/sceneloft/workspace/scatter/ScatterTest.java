package dev.sceneloft.workspace.scatter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.scatter.Spot;
import dev.sceneloft.runtime.scatter.Spots;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.edit.Shapes;
import dev.sceneloft.workspace.picking.Picking;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScatterTest extends InWorkspace {
  private static final String BUSH = "prefabs/bush.prefab.json";
  private static final String STONE = "prefabs/stone.prefab.json";

  @BeforeEach
  void openAMeadowWithAHut() {
    project
        .prefab(
            "bush",
            "{'id': 'b', 'position': [9, 9, 9], 'components': {'Mesh': {'shape': 'sphere'}}}")
        .prefab("stone", "{'id': 's', 'components': {'Mesh': {}}}");
    open(
        "{'id': 'land', 'scale': [2, 1, 2], 'components': {'Terrain': {}}}",
        "{'id': 'hut', 'position': [5, 0, 0], 'components': {'MapMesh': {'size': [4, 3, 4]}}}",
        "{'id': 'plants', 'parent': 'land', 'components': {'Scatter': {'spacing': 1, 'items': [{'asset': '%s', 'weight': 3}, {'asset': '%s'}]}}}"
            .formatted(BUSH, STONE));
  }

  private DrawList scene() {
    return new DrawList(
        workspace.active().tree(),
        ViewOverrides.PLAIN,
        AssetCache.of(workspace.currentProject().get(), project.messages::add));
  }

  private void stroke(String surface, Vec3 at, double radius, boolean erases) {
    ScatterStroke stroke =
        new ScatterStroke(
            scene(),
            workspace.active().tree(),
            nodes("plants").lead(),
            nodes(surface).lead(),
            new Random(1));
    stroke.moveTo(at.toVector(), radius, erases);
    workspace.active().edit("Paint", stroke.edit());
  }

  private List<Batch> batches() {
    return scene().batches().stream()
        .map(batch -> batch.only(nodes("plants").toBitSet()))
        .filter(batch -> batch.count() > 0)
        .toList();
  }

  private List<Matrix4d> copies() {
    return batches().stream()
        .flatMap(batch -> IntStream.range(0, batch.count()).mapToObj(batch::matrix))
        .toList();
  }

  private List<Vector3d> places() {
    return copies().stream().map(copy -> copy.getTranslation(new Vector3d())).toList();
  }

  private Spots spots() {
    return (Spots) value("plants", Keys.component("Scatter", "spots"));
  }

  @Test
  void aStrokeKeepsItsSpacingAndWeightsAndStaysOutOfBuildings() {
    stroke("land", Vec3.ZERO, 15, false);
    List<Vector3d> places = places();

    assertThat(places)
        .hasSizeGreaterThan(250)
        .allMatch(at -> at.length() < 15.02 && at.y == 0)
        .noneMatch(at -> Math.abs(at.x - 5) < 2 && Math.abs(at.z) < 2);
    assertThat(places)
        .allMatch(at -> places.stream().filter(other -> other.distance(at) < 0.9999).count() == 1);
    assertThat((double) batches().getFirst().count() / places.size()).isCloseTo(0.75, within(0.08));
    assertThat(copies())
        .extracting(copy -> copy.getScale(new Vector3d()))
        .allMatch(scale -> scale.x >= 0.8 && scale.x <= 1.2 && Math.abs(scale.x - scale.y) < 1e-5);
    assertThat(copies()).anyMatch(copy -> copy.m00() < -0.5).anyMatch(copy -> copy.m00() > 0.5);
  }

  @Test
  void plantsFollowTheTerrainAndSkipItsSlopes() {
    stroke("land", new Vec3(-20, 0, -20), 3, false);
    Spots painted = spots();
    Shapes.hill(workspace, "land", 54, 7);
    assertThat(places()).isNotEmpty().allMatch(at -> at.y == 7);
    assertThat(spots()).isSameAs(painted);

    stroke("land", new Vec3(-20, 7, -20), 10, false);
    assertThat(places()).anyMatch(at -> at.y == 0).allMatch(at -> at.y < 1 || at.y > 6);
  }

  @Test
  void propsAndShapesGoOnTheGroundUnderAPlantThoughAClickSelectsIt() {
    stroke("land", Vec3.ZERO, 1, false);
    Ray down = new Ray(places().getFirst().add(0, 9, 0), new Vector3d(0, -1, 0));

    assertThat(Picking.pick(scene(), down).slot()).isEqualTo(nodes("land").lead());
    assertThat(Picking.all(scene(), down, _ -> true).getFirst().slot())
        .isEqualTo(nodes("plants").lead());
  }

  @Test
  void aRoofCanBePlantedAndErasingIsOneUndoStep() {
    stroke("hut", new Vec3(5, 3, 0), 6, false);
    assertThat(places())
        .hasSizeGreaterThan(4)
        .allMatch(at -> at.y == 3 && Math.abs(at.x - 5) <= 2.01);
    Spots painted = spots();

    stroke("hut", new Vec3(7, 3, 0), 2, true);
    assertThat(places())
        .hasSizeBetween(1, painted.count() - 1)
        .noneMatch(at -> at.distance(7, 3, 0) < 2);
    run("undo");
    assertThat(spots()).isEqualTo(painted);
  }

  @Test
  void eachSpotIsALineOfTheFileAndComesBackTheSame() throws IOException {
    stroke("land", Vec3.ZERO, 8, false);
    workspace.recovery().flush();
    settle();
    stroke("hut", new Vec3(5, 3, 0), 3, false);
    List<Matrix4d> before = copies();
    crashAndRecover();
    assertThat(copies()).isEqualTo(before);
    save();
    restart();

    assertThat(copies()).isEqualTo(before);
    assertThat(
            project
                .read(TestProject.SCENE)
                .lines()
                .filter(line -> line.matches(" *\\[[-\\d., ]{4,20}],?")))
        .hasSize(before.size());
    assertThat(problems()).isEmpty();
  }

  @Test
  void itemsFollowTheirFilesAsTheyAreMovedAndChanged() {
    stroke("land", Vec3.ZERO, 5, false);
    int count = copies().size();
    workspace.assetEdits().move(STONE, "rocks/stone.prefab.json");
    settle();
    assertThat(copies()).hasSize(count);
    assertThat(problems()).isEmpty();

    project.prefab(
        "bush",
        "{'id': 'b', 'components': {'Scatter': {'items': [{'asset': '%s'}], 'spots': {'at': [[0, 0, 0]]}}}}"
            .formatted(BUSH));
    look();
    assertThat(batches())
        .singleElement()
        .matches(batch -> batch.geometry().equals(Primitives.of(Mesh.Shape.CUBE)));
  }

  @Test
  void aMergeKeepsWhatBothSidesPaintedAndErased() {
    List<Spot> spots = IntStream.range(0, 5).mapToObj(i -> Spot.onGround(9 * i - 20, 1)).toList();
    Spots base = Spots.NONE.plus(spots.subList(0, 3));
    Spots ours = base.minus(spots.subList(0, 1)).plus(spots.subList(3, 4));
    Spots theirs = base.minus(spots.subList(1, 2)).plus(spots.subList(4, 5));

    assertThat(List.of(ours.mergedWith(base, theirs), theirs.mergedWith(base, ours)))
        .containsOnly(Spots.NONE.plus(spots.subList(2, 5)));
  }

  @Test
  void aSpotThatIsNoPointIsNamed() {
    project.scene("{'id': 'a', 'components': {'Scatter': {'spots': {'at': [[1, 2], [3]]}}}}");

    assertThatThrownBy(project::load)
        .hasMessageContaining("a spot must be [x, z] or [x, y, z], not [3]");
  }
}
