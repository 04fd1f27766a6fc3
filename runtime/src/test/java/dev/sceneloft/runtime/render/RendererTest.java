package dev.sceneloft.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("opengl")
class RendererTest extends InProject {
  private static final int SIZE = 64;
  private static final Viewpoint FROM_ABOVE =
      new Viewpoint(new Vec3(0, 10, 0), new Vec3(-Math.PI / 2, 0, 0), 1, 0.1, SIZE, SIZE);

  private static int pixelAt(RenderRequest request, double x, double y, double z) {
    int[] pixels = new int[SIZE * SIZE];
    try (Renderer renderer = new Renderer()) {
      renderer.draw(request, pixels);
    }
    Vector2d at = request.view().project(new Vector3d(x, y, z));
    return pixels[((int) at.y) * SIZE + (int) at.x] & 0xffffff;
  }

  @ParameterizedTest
  @EnumSource(Mesh.Shape.class)
  void everyShapeIsDrawnWhereItStandsEvenWhenMirrored(Mesh.Shape shape) {
    String mesh = "'components': {'Mesh': {'shape': '" + shape + "', 'color': [1, 0, 0]}}";
    Tree tree =
        project
            .scene(
                "{'id': 'a', 'position': [2, 0, -2], " + mesh + "}",
                "{'id': 'b', 'position': [-2, 0, -2], 'scale': [-1, 1, 1], " + mesh + "}")
            .load();
    RenderRequest request =
        RenderRequest.plain(new DrawList(tree, Components.builtIn()), FROM_ABOVE);
    for (int x : List.of(2, -2)) {
      assertThat(pixelAt(request, x, 0.2, -2))
          .isGreaterThan(0xb00000)
          .matches(color -> (color & 0xffff) == 0);
    }
    assertThat(pixelAt(request, 2, 0, 2) & 0xffff).isPositive();
  }

  @Test
  void theSunCastsShadowsAndHiddenNodesDoNot() {
    project.json(
        TestProject.SCENE,
        """
        {'lighting': {'sunDirection': [1, -1, 0]}, 'nodes': [{'id': 'r'},
         {'id': 'floor', 'scale': [12, 1, 12], 'components': {'Mesh': {'shape': 'plane'}}},
         {'id': 'box', 'position': [0, 2, 0], 'components': {'Mesh': {}}},
         {'id': 'off', 'visible': false}, {'id': 'in', 'parent': 'off', 'position': [0, 2, 3], 'components': {'Mesh': {}}}]}\
        """);
    RenderRequest request =
        RenderRequest.plain(new DrawList(project.load(), Components.builtIn()), FROM_ABOVE);
    int lit = pixelAt(request, -3, 0, 0);
    assertThat(pixelAt(request, 2, 0, 0) >> 16).isLessThan((lit >> 16) - 50);
    assertThat(pixelAt(request, 2, 0, 3)).isEqualTo(lit);
  }
}
