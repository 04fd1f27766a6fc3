package dev.sceneloft.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.model.Edges;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("opengl")
class GuidesTest extends InProject {
  private static final int SIZE = 200;

  /** 20 pixels to a metre, with the origin in the middle of a pixel. */
  private static final Viewpoint FRONT =
      new Viewpoint(new Vec3(-0.025, 0.025, 10), Vec3.ZERO, 1, 0.1, SIZE, SIZE, 10);

  private static final String WALL =
      "{'id': 'wall', 'position': [0, -2, 0], 'components': {'MapMesh': {'size': [8, 4, 1]}}}";

  private final int[] pixels = new int[SIZE * SIZE];

  private DepthMap draw(Viewpoint view, Guides guides, boolean smooth, String... nodes) {
    DrawList scene =
        new DrawList(
            project.scene(nodes).load(),
            ViewOverrides.PLAIN,
            AssetCache.of(project.open(), project.messages::add));
    try (Renderer renderer = new Renderer()) {
      renderer.draw(
          new RenderRequest(scene, view, 1, guides, new BitSet(), List.of(), smooth), pixels);
      return renderer.depth();
    }
  }

  private int greenAt(double x, double y) {
    Vector2d at = FRONT.project(new Vector3d(x, y, 0));
    return (pixels[SIZE * ((int) at.y) + ((int) at.x)] >> 8) & 0xff;
  }

  @Test
  void aPlanShowsFacesAndOutlinesButNoDiagonals() {
    draw(
        FRONT,
        new Guides(Vec3.ZERO, 1, false),
        false,
        WALL,
        "{'id': 'box', 'position': [-2.5, 0.5, 2], 'scale': [2, 2, 2], 'components': {'Mesh': {}}}",
        "{'id': 'post', 'position': [2.5, 0.5, 2], 'scale': [2, 2, 2], 'components': {'Mesh': {'shape': 'cylinder'}}}");
    assertThat(List.of(greenAt(-1.5, 0.25), greenAt(-2.25, 1.5), greenAt(1.5, 0.25)))
        .allMatch(green -> green < 40);
    assertThat(
            List.of(greenAt(-2.5, 0.5), greenAt(2.5, 0.5), greenAt(0.5, 0.25), greenAt(0.5, -0.25)))
        .allMatch(green -> green > 80);
  }

  @Test
  void scatteredPropsHaveNoEdges() {
    project.prefab("box", "{'id': 'r', 'scale': [2, 2, 2], 'components': {'Mesh': {}}}");
    draw(
        FRONT,
        new Guides(Vec3.ZERO, 1, false),
        false,
        WALL,
        "{'id': 'placed', 'prefab': 'prefabs/box.prefab.json', 'position': [-2.5, 0.5, 2]}",
        "{'id': 'strewn', 'components': {'Scatter': {'items': [{'asset': 'prefabs/box.prefab.json'}], 'randomTurn': false, 'minScale': 1, 'maxScale': 1, 'spots': {'at': [[2.5, 0.5, 2]]}}}}");
    assertThat(greenAt(2.5, 0.5)).isEqualTo(greenAt(-2.5, 0.5)).isNotEqualTo(greenAt(0.5, 0.5));
    assertThat(greenAt(-1.5, 0.25)).isLessThan(40);
    assertThat(greenAt(3.5, 0.25)).isGreaterThan(80);
  }

  @Test
  void theGridFollowsItsStepToTheRimOfASideViewAndThroughShapes() {
    draw(FRONT, new Guides(Vec3.ZERO, 0.75, true), false, WALL);
    assertThat(greenAt(4.5, 4.8)).isGreaterThan(greenAt(4, 4.8) + 15);
    assertThat(greenAt(1.5, 0.4)).isLessThan(greenAt(1.3, 0.4) - 10);
  }

  @Test
  void aGridThatIsTooFineToSeeIsDrawnAtAMultipleOfItsStep() {
    assertThat(new Guides(Vec3.ZERO, 0.1, true).cellIn(FRONT)).isEqualTo(0.8);
    assertThat(new Guides(Vec3.ZERO, 4, true).cellIn(FRONT)).isEqualTo(4);
  }

  @Test
  void twoFacesOfAMapMeshInOnePlaneHaveNoSeam() {
    Blockout halves =
        new Blockout(
            IntStream.range(0, 6).mapToObj(i -> new Vec3(i % 3, i < 3 ? 0 : 1, 0)).toList(),
            List.of(Face.of(0, 1, 4, 3), Face.of(1, 2, 5, 4)));
    assertThat(Edges.of(halves.triangles(), true)).hasSize(6 * 2 * Edges.STRIDE);
    assertThat(Edges.of(halves.triangles(), false)).hasSize(6 * 2 * Edges.STRIDE);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void thePictureKnowsWhatIsBehindAWall(boolean smooth) {
    for (Viewpoint view :
        List.of(FRONT, new Viewpoint(FRONT.eye(), Vec3.ZERO, 1, 0.1, SIZE, SIZE))) {
      DepthMap depth = draw(view, new Guides(Vec3.ZERO, 1, true), smooth, WALL.replace("-2", "0"));
      assertThat(
              Stream.of(new Vector3d(1, 2, -2), new Vector3d(1, 2, 1), new Vector3d(1, -2, -2))
                  .map(depth::hides))
          .containsExactly(true, false, false);
    }
  }
}
