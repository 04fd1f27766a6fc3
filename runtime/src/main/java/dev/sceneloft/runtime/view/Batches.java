package dev.sceneloft.runtime.view;

import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.animation.Animator;
import dev.sceneloft.runtime.animation.Playback;
import dev.sceneloft.runtime.animation.Rig;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Chunk;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.physics.RigidBody;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Sorts the meshes of a tree into batches, which share their triangles and their surface. */
final class Batches {
  private final AssetCache assetCache;
  private final Map<Kind, Batch[]> all = new LinkedHashMap<>();
  private final Map<Material, Surface> surfaces = new HashMap<>();
  private final Map<String, Surface> imported = new HashMap<>();
  private final IdentityHashMap<Model, Rest> rests = new IdentityHashMap<>();
  private final IdentityHashMap<Fields, Recipe> recipes = new IdentityHashMap<>();

  private final IdentityHashMap<Fields, Sculpted> sculpts = new IdentityHashMap<>();

  private record Kind(Geometry geometry, @Nullable Surface surface, @Nullable Ground ground) {}

  /** How a map mesh or a terrain is drawn. */
  private record Sculpted(List<Piece> pieces, Vec3 color) {}

  /**
   * Triangles in a node's space, or where a matrix puts them, with their plain and mirrored batch.
   */
  private static final class Piece {
    final Batch[] batches;
    final @Nullable Matrix4dc local;

    Piece(Batch[] batches, @Nullable Matrix4dc local) {
      this.batches = batches;
      this.local = local;
    }
  }

  /** A model's nodes by id, and its parts as they stand at rest, which all its copies share. */
  private static final class Rest {
    final Map<String, Integer> indexes = new HashMap<>();
    final IdentityHashMap<Model.Part, Geometry> skinned = new IdentityHashMap<>();
    final Matrix4f[] placed;

    Rest(Model model) {
      placed = model.place(model.restPose());
      model.nodes().forEach(node -> indexes.put(node.id(), indexes.size()));
    }
  }

  /** How one set of components is drawn. {@code node} is that of a model's one part, or -1. */
  private final class Recipe {
    final Mesh mesh;
    final @Nullable Model model;
    final @Nullable Surface surface;
    final @Nullable Animator animator;
    final int node;
    final Vec3 color;
    final float[] tint;
    final boolean followsBones;
    final List<Piece> still;

    Recipe(Fields components) {
      mesh = Mesh.TYPE.read(components.fields(Mesh.TYPE.name()));
      animator = Animator.TYPE.in(components);
      Model found = assetCache.get(Model.class, mesh.model());
      node =
          found == null || mesh.part().isEmpty()
              ? -1
              : rest(found).indexes.getOrDefault(mesh.part(), -1);
      model = node < 0 && !mesh.part().isEmpty() ? null : found;
      boolean waiting = assetCache.awaits(Model.class, mesh.model());
      surface =
          model == null && !mesh.model().isEmpty()
              ? Surface.MISSING
              : surfaceOf(Material.TYPE.in(components), mesh.material());
      color = surface == null && model == null ? mesh.color() : mesh.tint();
      tint = Batch.tintOf(color, mesh.glow());
      followsBones =
          model != null
              && node >= 0
              && model.nodes().get(node).parts().stream().anyMatch(part -> part.skin() != null);
      still =
          model != null
              ? pieces(this, model, rest(model).placed)
              : waiting
                  ? List.of()
                  : List.of(
                      piece(
                          Primitives.of(mesh.model().isEmpty() ? mesh.shape() : Mesh.Shape.CUBE),
                          surface,
                          null));
    }
  }

  Batches(AssetCache assetCache) {
    this.assetCache = assetCache;
  }

  /** A node's components, with a Mesh for the instance of a model that could not be read. */
  static Fields shownBy(NodeData node) {
    Instance instance = node.instance();
    return instance != null && instance.source() == null && Model.isNamedBy(instance.prefab())
        ? node.components().with(Mesh.TYPE.name(), Fields.of("model", Value.of(instance.prefab())))
        : node.components();
  }

  /** Adds a node that has a Mesh, a MapMesh or a Terrain. */
  void add(Tree tree, int slot, Matrix4d world, ViewOverrides.@Nullable Tint staged) {
    NodeData data = tree.data(slot);
    if (!recipes.containsKey(data.components()) && RigidBody.isSculpted(data.components())) {
      Sculpted sculpted = sculpts.computeIfAbsent(data.components(), this::sculpt);
      add(sculpted.pieces(), slot, world, tint(sculpted.color(), staged));
      return;
    }
    Recipe recipe = recipes.computeIfAbsent(shownBy(data), Recipe::new);
    Model model = recipe.model;
    Playback playback = recipe.animator == null ? null : data.live(Playback.class);
    List<Piece> pieces =
        model != null && recipe.followsBones
            ? pieces(recipe, model, Rig.place(tree, slot, model, recipe.node))
            : model != null && recipe.animator != null && playback != null && recipe.node < 0
                ? pieces(recipe, model, model.place(playback.pose(model, model.restPose())))
                : recipe.still;
    add(pieces, slot, world, staged == null ? recipe.tint : tint(recipe.color, staged));
  }

  private static float[] tint(Vec3 color, ViewOverrides.@Nullable Tint staged) {
    return Batch.tintOf(
        staged == null
            ? color
            : Vec3.of(color.toVector().lerp(staged.color().toVector(), staged.share())),
        0);
  }

  private static void add(List<Piece> pieces, int slot, Matrix4d world, float[] tint) {
    for (int i = 0; i < pieces.size(); i++) {
      Piece piece = pieces.get(i);
      Matrix4d placed = piece.local == null ? world : world.mulAffine(piece.local, new Matrix4d());
      piece.batches[placed.determinant3x3() < 0 ? 1 : 0].add(slot, placed, tint);
    }
  }

  List<Batch> list() {
    return all.values().stream()
        .flatMap(Arrays::stream)
        .filter(batch -> batch.count() > 0)
        .toList();
  }

  private Rest rest(Model model) {
    return rests.computeIfAbsent(model, Rest::new);
  }

  private List<Piece> pieces(Recipe recipe, Model model, Matrix4f[] placed) {
    Rest rest = rest(model);
    boolean atRest = Arrays.equals(placed, rest.placed);
    List<Piece> pieces = new ArrayList<>();
    for (int node :
        recipe.node < 0 ? IntStream.range(0, placed.length).toArray() : new int[] {recipe.node}) {
      for (Model.Part part : model.nodes().get(node).parts()) {
        Geometry geometry =
            atRest && part.skin() != null
                ? rest.skinned.computeIfAbsent(part, _ -> part.posed(placed, node))
                : part.posed(placed, node);
        Surface surface =
            requireNonNullElseGet(
                recipe.surface,
                () ->
                    imported.computeIfAbsent(
                        model.materials().get(part.material()),
                        json ->
                            Surface.of(
                                Material.TYPE.read(JsonReader.parseObject(json)),
                                true,
                                assetCache)));
        pieces.add(piece(geometry, surface, recipe.node < 0 ? new Matrix4d(placed[node]) : null));
      }
    }
    return pieces;
  }

  private Sculpted sculpt(Fields components) {
    MapMesh map = MapMesh.TYPE.in(components);
    Terrain terrain = Terrain.TYPE.read(components.fields(Terrain.TYPE.name()));
    Blockout mesh = map == null ? null : map.blockout(assetCache);
    Heightfield field = map == null ? terrain.heightfield(assetCache) : null;
    List<Piece> pieces = new ArrayList<>();
    if (map != null && mesh != null) {
      mesh.parts()
          .forEach((material, geometry) ->
              pieces.add(
                  piece(
                      geometry,
                      Optional.ofNullable(
                              material == 0 || material > map.materials().size()
                                  ? null
                                  : surfaceOf(null, map.materials().get(material - 1)))
                          .map(Surface::alignedToWorld)
                          .orElse(Surface.GRID),
                      null)));
    } else if (field != null) {
      Surface surface = Surface.of(terrain, assetCache);
      for (int i = 0; i < field.across() * field.across(); i++) {
        Chunk chunk = field.chunk(i % field.across(), i / field.across());
        pieces.add(piece(new Kind(chunk.geometry(), surface, new Ground(field, chunk)), null));
      }
    } else if (!((map != null ? map.geometry() : terrain.geometry())
            instanceof Value.Text(String path)
        && assetCache.awaits(Embedded.class, path))) {
      pieces.add(piece(Primitives.of(Mesh.Shape.CUBE), Surface.MISSING, null));
    }
    return new Sculpted(pieces, map == null ? Vec3.ONE : map.color());
  }

  private Piece piece(Geometry geometry, @Nullable Surface surface, @Nullable Matrix4dc local) {
    return piece(new Kind(geometry, surface, null), local);
  }

  private Piece piece(Kind kind, @Nullable Matrix4dc local) {
    return new Piece(
        all.computeIfAbsent(
            kind,
            _ ->
                Stream.of(false, true)
                    .map(mirrored ->
                        new Batch(kind.geometry(), kind.surface(), mirrored, kind.ground()))
                    .toArray(Batch[]::new)),
        local);
  }

  /** Null for a plain color, or for a model's own materials. */
  private @Nullable Surface surfaceOf(@Nullable Material own, String path) {
    Material material = own != null ? own : assetCache.get(Material.class, path);
    return material != null
        ? surfaces.computeIfAbsent(material, _ -> Surface.of(material, false, assetCache))
        : path.isEmpty() || assetCache.awaits(Material.class, path) ? null : Surface.MISSING;
  }
}
