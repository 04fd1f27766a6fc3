package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Makes the parts of one draw list. Those with equal triangles and surfaces share a draw call. */
public final class MeshFactory {
  private final AssetCache assets;
  private final Map<Key, MeshPart> parts = new LinkedHashMap<>();
  private final Map<Material, Surface> surfaces = new HashMap<>();
  private final Map<String, Surface> importedSurfaces = new HashMap<>();
  private final IdentityHashMap<Model, RestPose> restPoses = new IdentityHashMap<>();

  private record Key(
      Geometry geometry,
      @Nullable Surface surface,
      @Nullable LevelOfDetail detail,
      double drawDistance) {}

  /** Whether it is making the parts of a tree that a source of another tree shows. */
  private final boolean nested;

  MeshFactory(AssetCache assets, boolean nested) {
    this.nested = nested;
    this.assets = assets;
  }

  public AssetCache assets() {
    return assets;
  }

  /** With no surface, it has a plain, matte color. */
  public MeshPart part(Geometry geometry, @Nullable Surface surface) {
    return part(geometry, surface, null);
  }

  /** With levels of detail, each instance takes a draw call of its own. */
  public MeshPart part(
      Geometry geometry, @Nullable Surface surface, @Nullable LevelOfDetail detail) {
    return part(new Key(geometry, surface, detail, Double.POSITIVE_INFINITY));
  }

  private MeshPart part(Key key) {
    Function<Boolean, Batch> batch =
        mirrored ->
            new Batch(key.geometry(), key.surface(), mirrored, key.detail(), key.drawDistance());
    return parts.computeIfAbsent(key, _ -> new MeshPart(batch.apply(false), batch.apply(true)));
  }

  /**
   * The meshes of a prefab, as it would stand with its root at the origin. Within such a prefab
   * there are none, because it might show itself.
   */
  public List<MeshPart> partsOf(Tree prefab, double drawDistance) {
    if (nested) {
      return List.of();
    }
    Batches inner =
        new Batches(assets.registry().plugins(DrawPlugin.class), new MeshFactory(assets, true));
    Matrix4d toOrigin =
        new Matrix4d().translation(Pose.of(prefab, prefab.root()).position().toVector().negate());
    SceneWalk.walk(
        prefab,
        prefab.root(),
        toOrigin,
        new BitSet(),
        (slot, components, world, hidden) -> {
          if (!hidden) {
            inner.add(prefab, slot, components, world, null);
          }
        });
    List<MeshPart> found = new ArrayList<>();
    for (Batch batch : inner.list()) {
      MeshPart part = part(new Key(batch.geometry(), batch.surface(), null, drawDistance));
      IntStream.range(0, batch.count())
          .forEach(i -> found.add(part.at(batch.matrix(i)).tinted(batch.tint(i))));
    }
    return found;
  }

  /** The checkered cube that is shown for a file that cannot be used. */
  public MeshPart placeholder() {
    return part(Primitives.of(Mesh.Shape.CUBE), Surface.MISSING);
  }

  /** That of a material file. Null for an empty path, and while the file is being read. */
  public @Nullable Surface surface(String path) {
    Material material = assets.get(Material.class, path);
    if (material != null) {
      return surface(material);
    }
    return path.isEmpty() || assets.awaits(Material.class, path) ? null : Surface.MISSING;
  }

  public Surface surface(Material material) {
    return surfaces.computeIfAbsent(material, _ -> Surface.of(material, false, assets));
  }

  /** That of one of a model's own materials. */
  public Surface surface(Model model, int material) {
    return importedSurfaces.computeIfAbsent(
        model.materials().get(material),
        json -> Surface.of(Material.TYPE.read(JsonReader.parseObject(json)), true, assets));
  }

  RestPose restPose(Model model) {
    return restPoses.computeIfAbsent(model, RestPose::new);
  }

  List<Batch> batches() {
    return parts.values().stream()
        .flatMap(MeshPart::batches)
        .filter(batch -> batch.count() > 0)
        .toList();
  }
}
