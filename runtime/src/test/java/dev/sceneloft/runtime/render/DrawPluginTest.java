package dev.sceneloft.runtime.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.AssetLoader;
import dev.sceneloft.runtime.asset.AssetPlugin;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.solid.SolidMesh;
import dev.sceneloft.runtime.solid.SolidPlugin;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.DrawPlugin;
import dev.sceneloft.runtime.view.Effect;
import dev.sceneloft.runtime.view.EffectSource;
import dev.sceneloft.runtime.view.MeshFactory;
import dev.sceneloft.runtime.view.MeshPart;
import dev.sceneloft.runtime.view.MeshSource;
import dev.sceneloft.runtime.view.OverlayPlugin;
import dev.sceneloft.runtime.view.Overlays;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A plugin that exists only here draws a mesh from its own file type, an effect and an overlay. */
class DrawPluginTest extends InProject {
  private static final int SIZE = 96;
  private static final int BLUE = 0xff0000ff;
  private static final Viewpoint FROM_ABOVE =
      new Viewpoint(new Vec3(0, 10, 0), new Vec3(-Math.PI / 2, 0, 0), 1, 0.1, SIZE, SIZE);
  private static final String RUG =
      "{'id': 'rug', 'position': [-3, 0, 0], 'components': {'Rug': {'file': 'a.rug'}}}";

  public record Rug(@AssetPath(".rug") String file) {
    static final ComponentType<Rug> TYPE = new ComponentType<>(Rug.class);

    public Rug() {
      this("");
    }
  }

  /** A square, whose file holds the length of its side. */
  private record Square(Geometry triangles) implements SolidMesh {
    static Square decode(byte[] file, String path) {
      Matrix4f scale = new Matrix4f().scaling(Float.parseFloat(new String(file, UTF_8)));
      return new Square(Primitives.of(Mesh.Shape.PLANE).deformed(_ -> scale));
    }
  }

  private record RedMesh(MeshPart part) implements MeshSource {
    @Override
    public List<MeshPart> parts(NodeTable tree, int slot) {
      return List.of(part);
    }

    @Override
    public Vec3 color() {
      return new Vec3(1, 0, 0);
    }
  }

  private record Glint(Vec3 position) implements Effect {}

  private record GlintPass(PassContext context, int array) implements EffectPass<Glint> {
    @Override
    public Class<Glint> type() {
      return Glint.class;
    }

    @Override
    public void draw(RenderRequest request, Glint glint) {
      context
          .useProgram(request, new Shaders(GlintPass.class, "glint", "glint"), List.of(), _ -> {})
          .set("place", glint.position());
      glBindVertexArray(array);
      Blend.OVER.during(() -> glDrawArrays(GL_TRIANGLES, 0, 3));
    }
  }

  private static final class RugPlugin
      implements AssetPlugin, DrawPlugin, PassPlugin, OverlayPlugin, SolidPlugin {
    @Override
    public List<ComponentType<?>> components() {
      return List.of(Rug.TYPE);
    }

    @Override
    public List<AssetLoader<?>> assetLoaders() {
      return List.of(AssetLoader.of(Square.class, ".rug", Square::decode));
    }

    @Override
    public MeshSource meshSource(Fields components, MeshFactory factory) {
      SolidMesh square = solidMesh(components, factory.assets());
      return square == null ? null : new RedMesh(factory.part(square.triangles(), null));
    }

    /** It floats six metres to the right of its rug. */
    @Override
    public EffectSource effectSource(Fields components, AssetCache assets) {
      return isSolid(components)
          ? (_, _, world) -> new Glint(Vec3.of(world.transformPosition(new Vector3d(6, 0, 0))))
          : null;
    }

    @Override
    public List<EffectPass<?>> createPasses(PassContext context) {
      return List.of(new GlintPass(context, glGenVertexArrays()));
    }

    @Override
    public boolean tracks(Fields components) {
      return isSolid(components);
    }

    /** One blue pixel for each rug. */
    @Override
    public OverlayPlugin.Layout createOverlayLayout(Project project, Consumer<Message> messages) {
      return (scene, _, _, _) ->
          (pixels, _, _, _) ->
              Arrays.fill(pixels, 0, (int) scene.trackedNodes(RugPlugin.class).count(), BLUE);
    }

    @Override
    public boolean isSolid(Fields components) {
      return components.has(Rug.TYPE.name());
    }

    @Override
    public SolidMesh solidMesh(Fields components, AssetCache assets) {
      Rug rug = Rug.TYPE.in(components);
      return rug == null ? null : assets.get(Square.class, rug.file());
    }
  }

  private Project open(String... nodes) {
    project.file("a.rug", "2").scene(nodes);
    return Project.open(project.root(), Components.builtIn().with(new RugPlugin()));
  }

  private DrawList drawList(Project open) {
    Tree tree =
        new SceneLoader(open, project.messages::add).expand(open.readScene(TestProject.SCENE));
    return new DrawList(tree, ViewOverrides.PLAIN, AssetCache.of(open, project.messages::add));
  }

  private static int colorAt(BufferedImage image, double x) {
    Vector2d at = FROM_ABOVE.project(new Vector3d(x, 0, 0));
    return image.getRGB((int) at.x, (int) at.y) & 0xffffff;
  }

  @Test
  @Tag("opengl")
  void itsMeshItsEffectAndItsOverlayAreInThePicture() throws IOException {
    Project open = open(RUG);
    Path file = project.root().resolve("picture.png");
    try (Renderer renderer = new Renderer()) {
      renderer.save(
          RenderRequest.plain(drawList(open), FROM_ABOVE),
          new Overlays(open, project.messages::add),
          file);
    }
    BufferedImage image = ImageIO.read(file.toFile());
    assertThat(colorAt(image, -3.8))
        .isGreaterThan(0xb00000)
        .matches(color -> (color & 0xffff) == 0);
    assertThat(colorAt(image, 3)).isEqualTo(0x00ff00);
    assertThat(image.getRGB(0, 0)).isEqualTo(BLUE).isNotEqualTo(image.getRGB(1, 0));
    assertThat(project.problems()).isEmpty();
  }

  @Test
  void aHiddenNodeAddsNoMeshAndNoEffect() {
    DrawList scene =
        drawList(
            open(RUG, "{'id': 'off', 'visible': false, 'components': {'Rug': {'file': 'a.rug'}}}"));
    assertThat(scene.batches()).singleElement().extracting(Batch::count).isEqualTo(1);
    assertThat(scene.effects()).containsExactly(new Glint(new Vec3(3, 0, 0)));
  }

  @Test
  void aBodyRestsOnItsSolidMesh() {
    Project open =
        open(
            RUG,
            "{'id': 'box', 'name': 'Box', 'position': [-3, 2, 0], 'components': {'RigidBody': {}}}");
    try (Game game = Game.open(open, project.messages::add)) {
      for (int frame = 0; frame < 120; frame++) {
        game.world().tick(World.STEP);
      }
      assertThat(game.world().find("Box").position().y()).isCloseTo(0.5, within(0.05));
    }
  }
}
