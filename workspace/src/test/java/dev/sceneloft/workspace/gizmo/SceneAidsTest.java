package dev.sceneloft.workspace.gizmo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.settings.SavedCameras;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SceneAidsTest extends InWorkspace {
  private static final Viewpoint VIEW = Orbit.HOME.viewpoint(800, 600);

  private List<String> idsOf(List<Marker> markers) {
    return markers.stream().map(marker -> workspace.active().tree().id(marker.slot())).toList();
  }

  @Test
  void onlyAnEmptyNodeThatNothingElseShowsHasAnIcon() {
    project.prefab("p", "{'id': 'p'}", "{'id': 'socket'}");
    open(
        "{'id': 'group'}",
        "{'id': 'spawn', 'parent': 'group'}",
        "{'id': 'off', 'enabled': false}",
        "{'id': 'box', 'components': {'Mesh': {}}}",
        "{'id': 'i', 'prefab': 'prefabs/p.prefab.json'}");
    DrawList scene = new DrawList(workspace.active().tree(), Components.builtIn());
    assertThat(idsOf(extensions.gizmos().emptyMarkers(scene, VIEW, _ -> false)))
        .containsExactly("spawn");
    assertThat(idsOf(extensions.gizmos().emptyMarkers(scene, VIEW, _ -> true)))
        .containsExactlyInAnyOrder("spawn", "i/socket");
  }

  @Test
  void isolationLeavesOutEvenAParentsShapeButKeepsLightAndNewNodes() {
    open(
        "{'id': 'room', 'components': {'Mesh': {}}}",
        "{'id': 'a', 'parent': 'room', 'components': {'Mesh': {}}}",
        "{'id': 'lamp', 'components': {'PointLight': {}}}",
        "{'id': 'spawn'}");
    Document document = workspace.active().document();
    document.setMarks(document.marks().isolating(document.tree(), nodes("a")));
    run("add.Cube");
    DrawList scene =
        new DrawList(
            document.tree(),
            new ViewOverrides(
                new BitSet(),
                List.of(),
                List.of(),
                ViewOverrides.Shading.LIT,
                document.marks().setAside().toBitSet()),
            workspace.editorAssets().assetCache());
    BitSet drawn = new BitSet();
    scene.forEachVertex(_ -> true, (_, slot) -> drawn.set(slot));
    assertThat(drawn).isEqualTo(nodes("a").plus(document.selection()).toBitSet());
    assertThat(scene.lights()).hasSize(1);
    assertThat(extensions.gizmos().markers(scene, VIEW, _ -> true)).isEmpty();
    assertThat(extensions.gizmos().emptyMarkers(scene, VIEW, _ -> true)).isEmpty();
    run("showAll");
    assertThat(document.marks().isIsolating()).isFalse();
  }

  @Test
  void theSunIsWhereItIsDraggedToAsTheViewSeesTheSky() {
    open("{'id': 'a'}");
    Viewpoint facingX = Orbit.HOME.from(new Vector3d(-1, 0, 0)).viewpoint(800, 600);
    SunDial dial = new SunDial(facingX, new Vector2d(), Vec3.ZERO);
    assertThat(dial.sun().length()).isZero();
    SunDial ahead = dial.withSunAt(new Vector2d(0, -SunDial.RADIUS / 2), Snapping.DEFAULT);
    assertThat(ahead.sunlight().toVector().distance(-0.707, -0.707, 0)).isZero();
    assertThat(ahead.readout()).isEqualTo("Sun 45° high, bearing 90°");
    assertThat(
            dial.withSunAt(new Vector2d(500, 0), Snapping.DEFAULT)
                .sunlight()
                .toVector()
                .distance(0, 0, -1))
        .isZero();
    workspace.active().edit("Aim Sun", ahead.edit());
    assertThat(
            new DrawList(workspace.active().tree(), Components.builtIn()).lighting().sunDirection())
        .isEqualTo(ahead.sunlight());
    Vector2d anywhere = new Vector2d(-11, 17);
    assertThat(dial.withSunAt(anywhere, Snapping.DEFAULT).sun().distance(anywhere)).isLessThan(0.5);
  }

  @Test
  void camerasAreKeptForEachSceneAndFollowAMove() {
    open("{'id': 'a'}");
    Document document = workspace.active().document();
    Orbit camera = Orbit.HOME.zoom(3).withOrthographic(true);
    SavedCameras saved = new SavedCameras(workspace.currentProject(), workspace.background());
    saved.put(document, "gate", camera);
    saved.save();
    settle();
    document.moveTo("scenes/moved.scene.json");
    SavedCameras again = new SavedCameras(workspace.currentProject(), workspace.background());
    assertThat(again.get(document, "gate")).isEqualTo(camera);
    workspace.scenes().create();
    assertThat(again.get(workspace.active().document(), "gate")).isNull();
  }
}
