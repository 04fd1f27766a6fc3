package dev.sceneloft.workspace.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.document.Gesture;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShapeToolModelTest extends InWorkspace {
  private static final Viewpoint VIEW = Orbit.HOME.viewpoint(800, 600);

  private ShapeToolModel model;

  @BeforeEach
  void openTwoRoomsAndATerrain() {
    open(
        "{'id': 'a', 'components': {'MapMesh': {}}}",
        "{'id': 'b', 'position': [9, 0, 0], 'components': {'MapMesh': {}}}",
        "{'id': 'land', 'components': {'Terrain': {}}}");
    model = new ShapeToolModel(workspace.active(), workspace.editorAssets());
    select("a");
  }

  @Test
  void aToolRestsWhileItHasNothingToWorkOn() {
    model.setTool(Brush.Action.RAISE);
    assertThat(model.tool()).isNull();
    select("land");
    assertThat(model.tool()).isEqualTo(Brush.Action.RAISE);
    run("lock");
    assertThat(model.tool()).isNull();
    assertThat(model.isAvailable(Block.BOX)).isTrue();
  }

  @Test
  void selectedFacesBelongToTheirNode() {
    clickAFace();
    select("b");
    assertThat(model.hasFaces()).isFalse();
    select("a");
    model.deleteFaces();
    assertThat(model.mesh().faces()).hasSize(5);
    assertThat(model.hasFaces()).isFalse();
  }

  @Test
  void aClickOnAnotherMapMeshIsLeftToSelectIt() {
    clickAFace();
    assertThat(model.clickPart(VIEW, new Vector2d(), nodes("b").lead(), false)).isFalse();
    assertThat(model.clickPart(VIEW, new Vector2d(), NodeTable.NONE, false)).isTrue();
    assertThat(model.hasFaces()).isFalse();
  }

  @Test
  void aDroppedMaterialGoesToTheFaceOrToAllThatAreSelected() {
    Runnable drop =
        () -> model.dropMaterial("m.material.json", nodes("a").lead(), VIEW, onTheBox()).run();
    drop.run();
    assertThat(model.mesh().faces()).filteredOn(face -> face.material() == 1).hasSize(1);
    model.setTool(MeshSelection.Sort.FACES);
    model.select(model.parts().everything(model.mesh()));
    drop.run();
    assertThat(model.mesh().faces()).allMatch(face -> face.material() == 1);
  }

  @Test
  void aReversedStrokeLowersTheGround() {
    select("land");
    model.setTool(Brush.Action.RAISE);
    Vector3d point = model.pointOnTerrain(new Ray(new Vector3d(3, 10, 2), new Vector3d(0, -1, 0)));
    Gesture stroke = workspace.active().begin("Raise");
    model.applyBrush(stroke, point, 0, 0.1, true);
    stroke.finish();
    assertThat(model.terrain().heightAt(3, 2)).isNegative();
    assertThat(model.terrain().heightAt(3, 3 + model.brush().radius())).isZero();
  }

  private void select(String id) {
    workspace.active().select(nodes(id));
  }

  private void clickAFace() {
    model.setTool(MeshSelection.Sort.FACES);
    model.clickPart(VIEW, onTheBox(), nodes("a").lead(), false);
    assertThat(model.parts().chosen()).hasSize(1);
  }

  private static Vector2d onTheBox() {
    return VIEW.project(new Vector3d(0, 0.1, 0));
  }
}
