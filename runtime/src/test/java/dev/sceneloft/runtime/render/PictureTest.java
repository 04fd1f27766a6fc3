package dev.sceneloft.runtime.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestMedia;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Preview;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.runtime.world.WorldOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("opengl")
class PictureTest extends InProject {
  private static final int SIZE = 96;
  private static final int RED = 0xffff0000;
  private static final int GREEN = 0xff00ff00;
  private static final int BLUE = 0xff0000ff;
  private static final Viewpoint FROM_ABOVE =
      new Viewpoint(new Vec3(0, 10, 0), new Vec3(-Math.PI / 2, 0, 0), 1, 0.1, SIZE, SIZE);
  private static final Viewpoint AHEAD = new Viewpoint(Vec3.ZERO, Vec3.ZERO, 2, 0.1, SIZE, SIZE);
  private static final String DARK = "'sunIntensity': 0, 'ambient': [0, 0, 0]";
  private static final String FLOOR =
      "{'id': 'floor', 'scale': [12, 1, 12], 'components': {'Mesh': {'shape': 'plane'}}}";

  private final int[] pixels = new int[SIZE * SIZE];
  private Renderer renderer;
  private Viewpoint view = FROM_ABOVE;
  private ViewOverrides staging = ViewOverrides.PLAIN;

  @BeforeEach
  void openRenderer() {
    renderer = new Renderer();
  }

  @AfterEach
  void closeRenderer() {
    renderer.close();
  }

  private void draw(Tree tree) {
    renderer.draw(
        RenderRequest.plain(
            new DrawList(tree, staging, AssetCache.of(project.open(), project.messages::add)),
            view),
        pixels);
    assertThat(project.problems()).isEmpty();
  }

  private void draw(String lighting, String... nodes) {
    draw(
        project
            .json(
                TestProject.SCENE,
                "{'lighting': {%s}, 'nodes': [{'id': 'r'}, %s]}"
                    .formatted(lighting, String.join(", ", nodes)))
            .load());
  }

  private void drawAfter(int frames) {
    List<Tree> last = new ArrayList<>();
    project.play(frames, WorldOptions.defaults(), world -> last.add(world.snapshot()));
    draw(last.getFirst());
  }

  private Vector3d at(double x, double y, double z) {
    Vector2d at = view.project(new Vector3d(x, y, z));
    int pixel = pixels[((int) at.y) * SIZE + (int) at.x];
    return new Vector3d((pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255);
  }

  /** The channel that stands out at a point, or "none". */
  private String hueAt(double x, double y, double z) {
    Vector3d color = at(x, y, z);
    int most = color.maxComponent();
    return 2 * color.get(most) - color.x - color.y - color.z > 60
        ? List.of("red", "green", "blue").get(most)
        : "none";
  }

  private static String tile(String id, double height, String material) {
    return "{'id': '%s', 'position': [0, %s, 0], 'scale': [4, 1, 4], 'components': {'Mesh': {'shape': 'plane'}, 'Material': {%s}}}"
        .formatted(id, height, material);
  }

  @Test
  void aModelsTextureLiesTheRightWayRoundAndFollowsItsTransform() throws IOException {
    TestMedia media =
        new TestMedia(project)
            .image("a b.png", RED, GREEN, BLUE, -1)
            .model("a.gltf", TestMedia.TILE, TestMedia.TEXTURED, "a%20b.png");
    String node = "{'id': 'm', 'scale': [2, 2, 2], 'components': {'Mesh': {'model': 'a.gltf'}}}";
    draw("", node);
    assertThat(List.of(hueAt(-1, 0, -1), hueAt(1, 0, -1), hueAt(-1, 0, 1)))
        .containsExactly("red", "green", "blue");
    // A quarter turn takes (u, v) to (v, -u), and the offset brings that back onto the image.
    media.model(
        "a.gltf",
        TestMedia.TILE,
        TestMedia.TEXTURED.replace(
            "'index': 0",
            "'index': 0, 'extensions': {'KHR_texture_transform': {'rotation': 1.5707963, 'offset': [0, 1]}}"),
        "a%20b.png");
    draw("", node);
    assertThat(List.of(hueAt(-1, 0, -1), hueAt(1, 0, -1), hueAt(1, 0, 1)))
        .containsExactly("blue", "red", "green");
  }

  @Test
  void aMaterialFileGlowsInTheDarkWhereItsMapSays() throws IOException {
    new TestMedia(project).image("e.png", GREEN, 0xff000000, 0xff000000, 0xff000000);
    project.json(
        "a.material.json",
        "{'nodes': [{'id': 'r', 'components': {'Material': {'emissive': [1, 1, 1], 'emissiveMap': 'e.png'}}}]}");
    draw(
        DARK,
        "{'id': 'a', 'scale': [4, 1, 4], 'components': {'Mesh': {'shape': 'plane', 'material': 'a.material.json'}}}");
    assertThat(hueAt(-1, 0, -1)).isEqualTo("green");
    assertThat(at(1, 0, 1).length()).isLessThan(60);
  }

  @Test
  void aNormalMapTurnsTheSurfaceToTheSunAndAway() throws IOException {
    new TestMedia(project).image("n.png", 0xffda80da, 0xff2580da, 0xff80dada, 0xff8025da);
    draw("'sunDirection': [-1, -1, 1]", tile("a", 0, "'normalMap': 'n.png'"));
    assertThat(at(-1, 0, -1).x).isGreaterThan(at(1, 0, -1).x + 60);
    assertThat(at(-1, 0, 1).x).isGreaterThan(at(1, 0, 1).x + 60);
  }

  @Test
  void seeThroughSurfacesAreLaidFromFarToNearInAnyOrder() {
    String near = tile("near", 2, "'color': [1, 0, 0], 'alphaMode': 'blend', 'opacity': 0.8");
    String far = tile("far", 0, "'color': [0, 0, 1], 'alphaMode': 'blend', 'opacity': 0.8");
    draw("", near, far);
    Vector3d mixed = at(0, 0, 0);
    assertThat(mixed.z).isBetween(70.0, mixed.x - 50);
    draw("", far, near);
    assertThat(at(0, 0, 0)).isEqualTo(mixed);
  }

  @Test
  void aSpotLightKeepsToItsConeAndAPointLightToItsRange() {
    draw(
        DARK,
        FLOOR,
        "{'id': 's', 'position': [-3, 2, 0], 'rotation': [-90, 0, 0], 'components': {'SpotLight': {'color': [1, 0, 0], 'angle': 50}}}",
        "{'id': 'p', 'position': [3, 0.7, 0], 'components': {'PointLight': {'color': [0, 1, 0], 'range': 2}}}");
    assertThat(List.of(hueAt(-3, 0, 0), hueAt(-3, 0, 1.5), hueAt(3, 0, 0), hueAt(3, 0, 2.5)))
        .containsExactly("red", "none", "green", "none");
  }

  @Test
  void anOutlineComesAndGoesOverAPictureThatIsKept() {
    Tree tree = project.scene(tile("a", 0, "")).load();
    RenderRequest plain = RenderRequest.plain(new DrawList(tree, Components.builtIn()), view);
    renderer.draw(plain, pixels);
    int[] before = pixels.clone();
    BitSet selected = new BitSet();
    selected.set(tree.slotOf("a"));
    renderer.draw(
        new RenderRequest(plain.scene(), view, 1, null, selected, List.of(), false), pixels);
    assertThat(pixels).contains(0xffff9e26);
    assertThat(pixels[0]).isEqualTo(before[0]);
    renderer.draw(plain, pixels);
    assertThat(pixels).isEqualTo(before);
  }

  @Test
  void fogThickensWithDistance() {
    draw(
        "'fogColor': [1, 0, 0], 'fogDensity': 0.15",
        FLOOR,
        "{'id': 'a', 'position': [0, 9, 0], 'scale': [0.2, 0.2, 0.2], 'components': {'Mesh': {}}}");
    assertThat(List.of(hueAt(0, 9, 0), hueAt(4, 0, 4))).containsExactly("none", "red");
  }

  @Test
  void theSkyIsAGradientOrAPanorama() throws IOException {
    view = AHEAD;
    draw(
        "",
        "{'id': 's', 'components': {'Skybox': {'top': [0, 0, 1], 'horizon': [0, 0, 0], 'ground': [0, 1, 0]}}}");
    assertThat(List.of(hueAt(0, 1.4, -1), hueAt(0, -1.4, -1))).containsExactly("blue", "green");
    new TestMedia(project).image("sky.png", RED, GREEN, BLUE, BLUE);
    draw("", "{'id': 's', 'components': {'Skybox': {'panorama': 'sky.png'}}}");
    assertThat(List.of(hueAt(-1, 1, -1), hueAt(1, 1, -1), hueAt(0, -1, -1)))
        .containsExactly("red", "green", "blue");
  }

  @Test
  void anAdditiveSceneLendsItsLookUntilItIsUnloaded() {
    project
        .json(
            "scenes/cave.scene.json",
            "{'lighting': {'fogColor': [0, 1, 0], 'fogDensity': 1}, 'nodes': [{'id': 'c'}]}")
        .script(
            "s",
            """
            function start() scene.load("cave", { additive = true, environment = true }) end
            function update() if time > 0.2 and not gone then gone = true; scene.unload("cave") end end
            """)
        .scene(FLOOR, "{'id': 's', " + TestProject.running("s") + "}");
    drawAfter(5);
    assertThat(hueAt(0, 0, 0)).isEqualTo("green");
    drawAfter(30);
    assertThat(hueAt(0, 0, 0)).isEqualTo("none");
  }

  @Test
  void bloomSpillsLightAndAVignetteDarkensTheCorners() {
    String lamp =
        "{'id': 'a', 'components': {'Mesh': {'color': [1, 0, 0], 'glow': 10}, 'PostProcess': {%s}}}";
    draw("", FLOOR, lamp.formatted("'exposure': 0.4"));
    double beside = at(0, 0, -0.9).x;
    double corner = at(5, 0, -5).y;
    draw("", FLOOR, lamp.formatted("'exposure': 0.4, 'bloom': 1, 'vignette': 1"));
    assertThat(at(0, 0, -0.9).x).isGreaterThan(beside + 20);
    assertThat(at(5, 0, -5).y).isLessThan(corner - 20);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'components': {'Mesh': {'model': 'a.gltf'}, 'Animator': {'clip': 'slide', 'loop': false}}",
        "'prefab': 'a.gltf', 'components': {'Animator': {'clip': 'slide', 'loop': false}}"
      })
  void aSkinFollowsItsBoneInAGameAndInAPreview(String keys) {
    new TestMedia(project).model("a.gltf", TestMedia.SKINNED);
    Tree still = project.scene("{'id': 'm', " + keys + "}").load();
    draw(still);
    assertThat(List.of(hueAt(0, 0, 0), hueAt(3, 0, 0))).containsExactly("red", "none");
    drawAfter(70);
    assertThat(List.of(hueAt(0, 0, 0), hueAt(3, 0, 0))).containsExactly("none", "red");
    draw(
        Preview.at(
            still, new int[] {still.slotOf("m")}, 1, AssetCache.of(project.open(), _ -> {})));
    assertThat(List.of(hueAt(0, 0, 0), hueAt(3, 0, 0))).containsExactly("none", "red");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'position': [1e300, 0, 0]",
        "'position': [0, -1e25, 0]",
        "'position': [0, -9, 0], 'scale': [1e300, 1, 1]"
      })
  void aMeshThatHasGoneAstrayLeavesTheOthersAsTheyWere(String keys) {
    String cube = "{'id': '%s', %s, 'components': {'Mesh': {'color': [1, 0, 0]}}}";
    String near = cube.formatted("near", "'position': [0, 1, 0]");
    view =
        new DrawList(project.scene(FLOOR, near).load(), Components.builtIn())
            .playerView(SIZE, SIZE);
    draw("", FLOOR, near);
    int[] alone = pixels.clone();
    view =
        new DrawList(
                project.scene(FLOOR, near, cube.formatted("far", keys)).load(),
                Components.builtIn())
            .playerView(SIZE, SIZE);
    draw("", FLOOR, near, cube.formatted("far", keys));
    assertThat(hueAt(0, 1, 0)).isEqualTo("red");
    assertThat(pixels).isEqualTo(alone);
  }

  @Test
  void particlesFlyAlongTheirNodesAxis() {
    project.scene(
        "{'id': 'p', 'rotation': [0, 0, -90], 'components': {'ParticleSystem': {'rate': 200, 'spread': 0, 'size': 1, 'endSize': 1, 'color': [0, 1, 0], 'endColor': [0, 1, 0]}}}");
    drawAfter(60);
    assertThat(List.of(hueAt(1.2, 0, 0), hueAt(-1.2, 0, 0), hueAt(4, 0, 0)))
        .containsExactly("green", "none", "none");
  }

  @Test
  void unlitIgnoresTheLightAndAWireframeLeavesFacesOpen() {
    staging = new ViewOverrides(new BitSet(), List.of(), List.of(), ViewOverrides.Shading.UNLIT);
    draw(DARK, tile("a", 0, "'color': [1, 0, 0]"));
    assertThat(at(1, 0, 0)).isEqualTo(new Vector3d(255, 0, 0));
    staging =
        new ViewOverrides(new BitSet(), List.of(), List.of(), ViewOverrides.Shading.WIREFRAME);
    draw(DARK, tile("a", 0, "'color': [1, 0, 0]"));
    assertThat(hueAt(1, 0, 0)).isEqualTo("none");
  }

  @Test
  void whatIsOutOfViewIsNotDrawnAndWhatIsUnusedIsFreed() throws IOException {
    new TestMedia(project)
        .image("t.png", RED, RED, RED, RED)
        .model("a.gltf", TestMedia.TILE, TestMedia.TEXTURED, "t.png");
    draw("", FLOOR);
    int held = renderer.stats().gpuResources();
    draw(
        "",
        FLOOR,
        IntStream.range(0, 5000)
            .mapToObj(i ->
                "{'id': 'n%d', 'position': [%d, 1, 0], 'components': {'Mesh': {'model': 'a.gltf'}}}"
                    .formatted(i, 3 * i))
            .collect(Collectors.joining(", ")));
    assertThat(renderer.stats().instancesDrawn()).isBetween(2, 1000);
    assertThat(renderer.stats().gpuResources()).isEqualTo(held + 2);
    draw("", FLOOR);
    assertThat(renderer.stats().gpuResources()).isEqualTo(held);
  }

  @Test
  void aPlainCubeCoversWhatOneWithAMaterialDoesFromAnywhere() {
    staging = new ViewOverrides(new BitSet(), List.of(), List.of(), ViewOverrides.Shading.UNLIT);
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      Vec3 eye = Vec3.ZERO.map(_ -> random.nextGaussian() * (random.nextInt(8) + 0.3));
      view =
          new Viewpoint(
              eye,
              Directions.look(eye.toVector().negate(), new Vector3d(0, 1, 0), 0),
              1.5,
              0.05,
              SIZE,
              SIZE,
              round % 4 == 0 ? 8 : 0);
      String cube =
          "{'id': 'c', 'rotation': [%d, %d, 0], 'scale': [%d, 3, 2], 'components': {'Mesh': {'color': [1, 1, 1]}%%s}}"
              .formatted(random.nextInt(90), random.nextInt(360), random.nextBoolean() ? 4 : -4);
      draw("", cube.formatted(", 'Material': {'color': [1, 1, 1]}"));
      int[] whole = pixels.clone();
      draw("", cube.formatted(""));
      assertThat(IntStream.range(0, pixels.length).filter(i -> pixels[i] != whole[i]).count())
          .as("round %d", round)
          .isLessThan(5);
    }
  }

  @Test
  void shadowsReachAsFarAsTheLightingSays() {
    view = new Viewpoint(new Vec3(0, 300, 0), FROM_ABOVE.rotation(), 0.1, 1, SIZE, SIZE);
    String[] nodes = {
      FLOOR.replace("12", "400"),
      "{'id': 'c', 'position': [0, 10, 0], 'scale': [6, 1, 6], 'components': {'Mesh': {}}}"
    };
    draw("'sunDirection': [1, -1, 0]", nodes);
    double lit = at(10, 0, 0).x;
    draw("'sunDirection': [1, -1, 0], 'shadowRange': 1000", nodes);
    assertThat(at(10, 0, 0).x).isLessThan(lit - 30);
  }
}
