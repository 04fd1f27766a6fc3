package dev.sceneloft.workspace.gizmo;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Frames a model, a prefab, a material or an image on its own. */
public final class ThumbnailScene {
  private ThumbnailScene() {}

  public static boolean canShow(String path) {
    return Prefabs.canPlace(path) || Bitmap.isNamedBy(path) || path.endsWith(Material.SUFFIX);
  }

  /** A square shot, or null if there is nothing to see. It waits for the files that it needs. */
  public static @Nullable RenderRequest of(Project project, String path, int side) {
    AssetCache assetCache = AssetCache.of(project, _ -> {});
    if (Bitmap.isNamedBy(path)) {
      return ofImage(assetCache, path, side);
    }
    Tree tree =
        path.endsWith(Material.SUFFIX)
            ? node(
                Fields.of(
                    Mesh.TYPE.name(),
                    Fields.of("shape", Value.of("sphere")).with("material", Value.of(path))),
                Vec3.ONE)
            : new SceneLoader(project, _ -> {}).template(path).tree();
    DrawList scene = new DrawList(tree, ViewOverrides.PLAIN, assetCache);
    if (scene.bounds().isEmpty()) {
      return null;
    }
    Viewpoint lens = Orbit.HOME.viewpoint(side, side);
    double distance = scene.bounds().radius() / Math.sin(lens.fovY() / 2);
    Vec3 eye = Vec3.of(scene.bounds().centre().fma(-distance, lens.forward()));
    return RenderRequest.plain(
        scene, new Viewpoint(eye, lens.rotation(), lens.fovY(), distance / 100, side, side));
  }

  private static RenderRequest ofImage(AssetCache assetCache, String path, int side) {
    Bitmap image = requireNonNull(assetCache.image(path));
    double longest = Math.max(image.width(), image.height());
    Tree card =
        node(
            Fields.of(Mesh.TYPE.name(), Fields.of("shape", Value.of("plane")))
                .with(
                    Material.TYPE.name(),
                    Fields.of("colorMap", Value.of(path)).with("alphaMode", Value.of("blend"))),
            new Vec3(image.width() / longest, 1, image.height() / longest));
    return RenderRequest.plain(
        new DrawList(
            card,
            new ViewOverrides(new BitSet(), List.of(), List.of(), ViewOverrides.Shading.UNLIT),
            assetCache),
        new Viewpoint(new Vec3(0, 1, 0), new Vec3(-Math.PI / 2, 0, 0), 1, 0.05, side, side, 1));
  }

  private static Tree node(Fields components, Vec3 scale) {
    MutableTree tree = new MutableTree(1);
    tree.setRoots(
        tree.add(
            NodeData.plain(
                "subject", Fields.of(Keys.COMPONENTS, components).with(Keys.SCALE, scale))));
    return tree.snapshot();
  }
}
