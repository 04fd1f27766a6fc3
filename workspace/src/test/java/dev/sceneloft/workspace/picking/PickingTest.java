package dev.sceneloft.workspace.picking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.ViewOverrides;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PickingTest extends InProject {
  private Picking.Hit pickFromAbove(double x, double z) {
    DrawList scene =
        new DrawList(project.load(), ViewOverrides.PLAIN, AssetCache.of(project.open(), _ -> {}));
    return Picking.pick(scene, new Ray(new Vector3d(x, 9, z), new Vector3d(0, -1, 0)));
  }

  @ParameterizedTest
  @EnumSource(Mesh.Shape.class)
  void everyShapeIsPickedWhereItStandsEvenWhenMirrored(Mesh.Shape shape) {
    String mesh = "'components': {'Mesh': {'shape': '" + shape + "'}}";
    Tree tree =
        project
            .scene(
                "{'id': 'a', 'position': [2, 0, -2], " + mesh + "}",
                "{'id': 'b', 'position': [-2, 0, -2], 'scale': [-1, 1, 1], " + mesh + "}")
            .load();
    assertThat(pickFromAbove(2.1, -2.05).slot()).isEqualTo(tree.slotOf("a"));
    assertThat(pickFromAbove(-1.9, -2.05).slot()).isEqualTo(tree.slotOf("b"));
    assertThat(pickFromAbove(2.6, -2)).isNull();
  }

  @Test
  void pickingMeetsAModelsTrianglesAndNotItsBox() {
    project
        .file("a.obj", "v 0 0 0\nv 0 0 2\nv 2 0 0\nf 1 2 3\n")
        .scene("{'id': 'm', 'components': {'Mesh': {'model': 'a.obj'}}}");
    assertThat(pickFromAbove(0.9, 0.9)).isNotNull();
    assertThat(pickFromAbove(1.1, 1.1)).isNull();
  }
}
