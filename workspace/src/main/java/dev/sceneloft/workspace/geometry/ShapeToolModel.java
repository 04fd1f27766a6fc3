package dev.sceneloft.workspace.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.GeometryData;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.task.Signal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The view model of the shape tools: which is in hand, its settings, and its edits to the geometry
 * of the selection's lead.
 */
public final class ShapeToolModel {
  /** Fires when the tool, its settings or the selected parts change. */
  public final Signal changed = new Signal();

  private final ActiveScene active;
  private final EditorAssets assets;

  /**
   * A block or an opening to draw, a sort of parts to select, a brush's action, or null for none of
   * those.
   */
  private @Nullable Enum<?> tool;

  private MeshSelection parts = MeshSelection.none(MeshSelection.Sort.FACES);
  private List<Object> partsOf = List.of();
  private BrushSettings brush = new BrushSettings(6, 0.4, 1);

  private RoomSettings room = new RoomSettings(Block.THICKNESS, false);
  private final Map<Opening.Shape, Vector2dc> openingSizes = new EnumMap<>(Opening.Shape.class);

  /** What a new room gets. */
  public record RoomSettings(double thickness, boolean ceiling) {
    public Fields toFields() {
      return Fields.of(MapMesh.THICKNESS, Value.of(thickness))
          .with(MapMesh.CEILING, Value.of(ceiling));
    }
  }

  /** {@code radius} is in metres, and {@code layer} is the one that is painted, from 0. */
  public record BrushSettings(double radius, double strength, int layer) {
    public BrushSettings withRadius(double metres) {
      return new BrushSettings(metres, strength, layer);
    }

    public BrushSettings withStrength(double share) {
      return new BrushSettings(radius, share, layer);
    }

    public BrushSettings withLayer(int number) {
      return new BrushSettings(radius, strength, number);
    }
  }

  public ShapeToolModel(ActiveScene active, EditorAssets assets) {
    this.assets = assets;
    this.active = active;
  }

  public void setTool(@Nullable Enum<?> next) {
    tool = next;
    parts = next instanceof MeshSelection.Sort sort ? MeshSelection.none(sort) : parts;
    changed.fire();
  }

  /** The tool in hand, if there is something that it can work on. */
  public @Nullable Enum<?> tool() {
    return tool != null && isAvailable(tool) ? tool : null;
  }

  public boolean isAvailable(Enum<?> candidate) {
    return active.isEditable()
        && (candidate instanceof Block
            || candidate instanceof Opening.Shape
            || (candidate instanceof MeshSelection.Sort ? mesh() : terrain()) != null);
  }

  public RoomSettings room() {
    return room;
  }

  public void setRoom(RoomSettings settings) {
    room = settings;
    changed.fire();
  }

  /** The width and height that a click cuts: those of the last such opening. */
  public Vector2dc openingSize(Opening.Shape shape) {
    return openingSizes.getOrDefault(shape, shape.size());
  }

  public void setOpeningSize(Opening.Shape shape, Vector2dc size) {
    openingSizes.put(shape, size);
    changed.fire();
  }

  public SolidEdits solids() {
    return SolidEdits.of(active, assets);
  }

  public BrushSettings brush() {
    return brush;
  }

  public void setBrush(BrushSettings settings) {
    brush = settings;
    changed.fire();
  }

  public Matrix4d toWorld() {
    return Transforms.world(active.tree(), slot());
  }

  public Matrix3d axes() {
    return toWorld().get3x3(new Matrix3d());
  }

  /** The lead's map mesh, if that can be edited now. */
  public @Nullable Blockout mesh() {
    return active.isLeadEditable() ? meshOf(slot()) : null;
  }

  /** The lead's terrain, if that can be edited now. */
  public @Nullable Heightfield terrain() {
    return active.isLeadEditable() ? edits().fieldOf(active.tree().data(slot())) : null;
  }

  /** What is selected of the mesh; nothing once another node is. */
  public MeshSelection parts() {
    Blockout mesh = tool instanceof MeshSelection.Sort ? mesh() : null;
    return mesh != null && partsOf.equals(List.of(active.document(), slot()))
        ? parts.within(mesh)
        : MeshSelection.none(parts.sort());
  }

  public void select(MeshSelection next) {
    parts = next;
    partsOf = List.of(active.document(), slot());
    changed.fire();
  }

  /**
   * Selects the part under the pointer. False for a click on another map mesh, which should select
   * that.
   *
   * @param picked the node whose shape is under the pointer, or none
   */
  public boolean clickPart(Viewpoint view, Vector2dc pointer, int picked, boolean adds) {
    MeshSelection now = parts();
    int part = now.at(requireNonNull(mesh()), toWorld(), view, pointer);
    if (!adds
        && (part < 0 || now.sort() == MeshSelection.Sort.FACES)
        && picked != slot()
        && meshOf(picked) != null) {
      return false;
    }
    select(now.click(part, adds));
    return true;
  }

  public boolean hasFaces() {
    return tool() == MeshSelection.Sort.FACES && !parts().chosen().isEmpty();
  }

  /** Replaces the mesh with what {@code change} makes of it and its selected faces. */
  public void editFaces(String label, BiFunction<Blockout, Set<Integer>, Blockout> change) {
    Blockout mesh = requireNonNull(mesh());
    active.edit(label, GeometryEdits.reshape(slot(), mesh, change.apply(mesh, parts().chosen())));
  }

  /** Whether two faces, or two edges, are selected. */
  public boolean canBridge() {
    return tool() instanceof MeshSelection.Sort sort
        && sort != MeshSelection.Sort.VERTICES
        && parts().chosen().size() == 2;
  }

  public void bridge() {
    Blockout mesh = requireNonNull(mesh());
    MeshSelection ends = parts();
    List<Integer> two = ends.chosen().stream().sorted().toList();
    set(
        "Bridge",
        ends.sort() == MeshSelection.Sort.FACES
            ? Bridge.faces(mesh, two.getFirst(), two.getLast())
            : Bridge.edges(
                mesh, mesh.edges().get(two.getFirst()), mesh.edges().get(two.getLast())));
    select(MeshSelection.none(ends.sort()));
  }

  /** Joins the mesh with its mirror image in the one selected face. */
  public void mirrorAcrossFace() {
    int face = parts().chosen().iterator().next();
    select(MeshSelection.none(MeshSelection.Sort.FACES));
    active.edit("Mirror", solids().mirrorAcross(slot(), face));
  }

  public void deleteFaces() {
    editFaces(
        "Delete Faces",
        (mesh, faces) -> {
          Blockout rest = FaceEdits.delete(mesh, faces);
          select(MeshSelection.none(MeshSelection.Sort.FACES));
          return rest;
        });
  }

  /** Gives the selected faces a material or, with an empty path, the mesh's usual one. */
  public void setFaceMaterial(String path) {
    if (hasFaces()) {
      active.edit(
          "Set Material",
          GeometryEdits.setMaterial(slot(), requireNonNull(mesh()), parts().chosen(), path));
    }
  }

  /**
   * What dropping a material on a node does: it goes to the flat surface under the pointer. While
   * faces are being selected, it goes to the one face, or to all that are selected if that is one
   * of them. Null if there is no such face.
   */
  public @Nullable Runnable dropMaterial(String path, int slot, Viewpoint view, Vector2dc pointer) {
    Blockout mesh = meshOf(slot);
    int face =
        mesh == null
            ? -1
            : MeshSelection.none(MeshSelection.Sort.FACES)
                .at(mesh, Transforms.world(active.tree(), slot), view, pointer);
    if (mesh == null || face < 0) {
      return null;
    }
    boolean isSelected = slot == slot() && hasFaces() && parts().chosen().contains(face);
    Edit edit =
        GeometryEdits.setMaterial(
            slot,
            mesh,
            isSelected
                ? parts().chosen()
                : tool() == MeshSelection.Sort.FACES
                    ? Set.of(face)
                    : MeshSelection.flatAround(mesh, face),
            path);
    return () -> active.edit("Set Material", edit);
  }

  /** What turns a motion in the world into one of the selected parts, from where they are now. */
  public Consumer<Matrix4dc> mover(Gesture gesture) {
    Blockout mesh = requireNonNull(mesh());
    Set<Integer> vertices = parts().vertices(mesh);
    Matrix4d toWorld = toWorld();
    int slot = slot();
    return motion -> {
      Matrix4d own = toWorld.invertAffine(new Matrix4d()).mul(motion).mul(toWorld);
      if (vertices.stream()
          .allMatch(vertex ->
              own.transformPosition(mesh.vertices().get(vertex).toVector()).length()
                  < Blockout.MAX_COORDINATE)) {
        Blockout moved = FaceEdits.move(mesh, vertices, own);
        gesture.update(moved.equals(mesh) ? _ -> null : GeometryEdits.reshape(slot, mesh, moved));
      }
    };
  }

  /** Where a ray meets the terrain, in the terrain's space; or null. */
  public @Nullable Vector3d pointOnTerrain(Ray inWorld) {
    Heightfield terrain = terrain();
    Ray ray = terrain == null ? null : inWorld.into(toWorld().invertAffine());
    return terrain == null || ray == null || !ray.direction().isFinite()
        ? null
        : terrain.raycast(ray.origin(), ray.direction());
  }

  /** In the terrain's units. It always reaches a sample. */
  public double brushRadiusOnTerrain() {
    return Math.clamp(brush.radius() / toWorld().getScale(new Vector3d()).x, 1, 256);
  }

  /**
   * Holds the brush at a point of the terrain for a moment.
   *
   * @param level the height that flattening goes to
   * @param reversed whether raising and lowering change places
   */
  public void applyBrush(
      Gesture stroke, Vector3d point, double level, double seconds, boolean reversed) {
    Heightfield terrain = terrain();
    if (terrain != null && tool instanceof Brush.Action chosen) {
      Brush.Action action =
          !reversed
              ? chosen
              : chosen == Brush.Action.RAISE
                  ? Brush.Action.LOWER
                  : chosen == Brush.Action.LOWER ? Brush.Action.RAISE : chosen;
      stroke.update(
          GeometryEdits.set(
              slot(),
              new Brush(action, brushRadiusOnTerrain(), brush.strength(), brush.layer())
                  .apply(terrain, point, level, seconds)));
    }
  }

  /** To about so many cells along a side. */
  public void resizeTerrain(int cells) {
    Heightfield terrain = terrain();
    if (terrain != null) {
      set("Resize Terrain", terrain.resized(Heightfield.fit(cells + 1)));
    }
  }

  /**
   * What imports a heightmap into the terrain that is selected now, given the metres that white
   * stands for.
   */
  public DoubleConsumer heightmapImport(Supplier<Heightmap> read) {
    int slot = slot();
    Heightfield old = terrain();
    return metres ->
        active.editLater(
            "Import Heightmap",
            _ ->
                GeometryEdits.set(
                    slot, GeometryEdits.imported(requireNonNull(old), read.get(), metres)));
  }

  private void set(String label, GeometryData geometry) {
    active.edit(label, GeometryEdits.set(slot(), geometry));
  }

  private int slot() {
    return active.selection().lead();
  }

  private @Nullable Blockout meshOf(int slot) {
    return slot == NodeTable.NONE ? null : edits().blockoutOf(active.tree().data(slot));
  }

  private GeometryEdits edits() {
    return new GeometryEdits(assets.assetCache());
  }
}
