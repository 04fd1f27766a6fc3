package dev.sceneloft.workspace.gizmo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class ComponentGizmosTest extends InWorkspace {
  private static final Viewpoint VIEW = Orbit.HOME.viewpoint(800, 600);
  private static final List<String> RANGE = Keys.component("PointLight", "range");

  @Test
  void markersAreForWhatIsEnabledShownAndHasNoShape() {
    open(
        "{'id': 'lamp', 'components': {'PointLight': {}}}",
        "{'id': 'hidden', 'visible': false, 'components': {'PointLight': {}, 'Camera': {}}}",
        "{'id': 'off', 'enabled': false}",
        "{'id': 'below', 'parent': 'off', 'components': {'Camera': {}}}",
        "{'id': 'fire', 'components': {'ParticleSystem': {}, 'AudioSource': {}}}",
        "{'id': 'radio', 'components': {'Mesh': {}, 'AudioSource': {}}}",
        "{'id': 'room', 'components': {'MapMesh': {}, 'AudioSource': {}}}");
    Tree tree = workspace.active().tree();
    DrawList scene = new DrawList(tree, ViewOverrides.PLAIN, workspace.editorAssets().assetCache());
    assertThat(extensions.gizmos().markers(scene, VIEW, _ -> false))
        .extracting(marker -> tree.id(marker.slot()) + " " + marker.component())
        .containsExactly("hidden Camera", "lamp PointLight", "fire ParticleSystem");
  }

  @Test
  void aDistanceHandleSlidesSnapsAndKeepsToItsRangeInOneUndoStep() {
    ValueHandle handle =
        handleOf(gizmo -> gizmo.distanceHandle("Resize", "range", new Vector3d(3, 0, 0)));
    assertThat(handle.isAt(VIEW, seen(2, 1, 0))).isTrue();
    assertThat(handle.isAt(VIEW, seen(0, 1, 0))).isFalse();
    ValueHandleDrag drag = new ValueHandleDrag(handle, VIEW, seen(2, 1, 0));
    Gesture gesture = workspace.active().begin(handle.label());

    gesture.update(drag.to(seen(-3, 1, 0), Snapping.DEFAULT).edit());
    assertThat(((Value.Num) value("a", RANGE)).value()).isNotNegative();
    gesture.update(drag.to(seen(3.2, 1, 0), Snapping.DEFAULT).edit());
    assertThat(value("a", RANGE)).isEqualTo(Value.of(3.2));
    gesture.update(
        drag.to(seen(3.4, 1, 0), Snapping.DEFAULT.with(true, Snapping.Target.NONE)).edit());
    gesture.finish();
    assertThat(value("a", RANGE)).isEqualTo(Value.of(3.5));

    run("undo");
    assertThat(value("a", RANGE)).isEqualTo(Value.of(2));
    assertThat(workspace.history().undoStep()).isNull();
  }

  @Test
  void aPointHandleStaysUnderThePointer() {
    ValueHandle handle =
        handleOf(gizmo ->
            gizmo.pointHandle(
                "Move Point",
                Vec3.ONE,
                to -> ValueEdits.set(nodes("a"), List.of(Keys.POSITION), to)));
    Vector2d pointer = seen(1, 1, 1).add(60, -40);
    workspace
        .active()
        .edit(
            handle.label(),
            new ValueHandleDrag(handle, VIEW, seen(1, 1, 1)).to(pointer, Snapping.DEFAULT).edit());
    assertThat(
            VIEW.project(((Vec3) value("a", List.of(Keys.POSITION))).toVector()).distance(pointer))
        .isLessThan(1);
  }

  private ValueHandle handleOf(ComponentGizmo<PointLight> gizmo) {
    open("{'id': 'a', 'position': [0, 1, 0], 'components': {'PointLight': {'range': 2}}}");
    extensions.install(registrar -> registrar.addGizmo(PointLight.TYPE, gizmo));
    return extensions
        .gizmos()
        .handles(workspace.active().tree(), nodes("a").lead(), VIEW)
        .getFirst();
  }

  private static Vector2d seen(double x, double y, double z) {
    return VIEW.project(new Vector3d(x, y, z));
  }
}
