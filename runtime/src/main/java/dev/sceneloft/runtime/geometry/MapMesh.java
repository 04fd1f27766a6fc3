package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Encoded;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.schema.ShowIf;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A level's walls, floors and stairs. */
@Help("Faces that are shaped in the Scene view. It is solid unless a RigidBody says otherwise.")
public record MapMesh(
    @Help("What it is until its faces are edited.") @ShowIf(field = "geometry", is = "")
        Block shape,
    @Help(
            "That shape's width, height and depth. It stands on its origin. Edited faces stretch with it.")
        @Range(unit = "m")
        Vec3 size,
    @Help("The number of steps in stairs. With 0, as many as keep each within 0.25 m.")
        @Range(min = 0, max = Block.MAX_STEPS)
        @ShowIf(field = "geometry", is = "")
        @ShowIf(field = "shape", is = "stairs")
        double steps,
    @Help("That of a room's walls, floor and ceiling, which lie inside its size.")
        @Range(min = MapMesh.MIN_THICKNESS, unit = "m")
        @ShowIf(field = "geometry", is = "")
        @ShowIf(field = "shape", is = "room")
        double thickness,
    @Help("Whether a room is closed at the top.")
        @ShowIf(field = "geometry", is = "")
        @ShowIf(field = "shape", is = "room")
        boolean ceiling,
    @Help("Its edited faces, which take the place of the shape.") @Encoded(MeshCodec.class)
        Value geometry,
    @Help("That of each face which has none of its own. With none, they have the metre grid.")
        @AssetPath(Material.SUFFIX)
        String material,
    @Help("The materials that single faces have been given. They go by their places in this list.")
        @AssetPath(Material.SUFFIX)
        List<String> materials,
    @Help("Tints all of it.") @Rgb Vec3 color) {
  public static final ComponentType<MapMesh> TYPE = new ComponentType<>(MapMesh.class);

  public static final String GEOMETRY = "geometry";
  public static final String SHAPE = "shape";
  public static final String SIZE = "size";
  public static final String STEPS = "steps";

  public static final String THICKNESS = "thickness";
  public static final String CEILING = "ceiling";

  public static final String MATERIALS = "materials";

  private static final double MIN_THICKNESS = 0.001;

  private record Primitive(
      Block shape, Vec3 size, double steps, double thickness, boolean ceiling) {}

  private record Fitted(Blockout mesh, Vec3 size) {}

  public MapMesh() {
    this(Block.BOX, Vec3.ONE, 0, Block.THICKNESS, false, Value.of(""), "", List.of(), Vec3.ONE);
  }

  /** Its edited faces, or else those of its shape. Null if it names a file that is not loaded. */
  public @Nullable Blockout blockout(AssetCache assets) {
    if (geometry instanceof Blockout mesh && !mesh.size().equals(size)) {
      return assets.generated(Blockout.class, new Fitted(mesh, size), () -> mesh.fittedTo(size));
    }
    // Equal shapes share their triangles, so they are drawn as instances and uploaded once.

    return geometry instanceof Value.Text(String path) && path.isEmpty()
        ? assets.generated(
            Blockout.class, new Primitive(shape, size, steps, thickness, ceiling), this::primitive)
        : assets.data(Blockout.class, geometry);
  }

  /** The path of what a {@link Face#material} stands for; empty for the metre grid. */
  public String materialOf(int number) {
    return number == 0 || number > materials.size() ? material : materials.get(number - 1);
  }

  /** The box around it, in its node's space. Null while a file holds its faces. */
  public @Nullable Bounds bounds() {
    if (geometry instanceof Value.Text(String path) && !path.isEmpty()) {
      return null;
    }
    Blockout faces = geometry instanceof Blockout mesh ? mesh : Block.BOX.of(Vec3.ONE);
    Vector3d stretch = validSize(size).toVector().div(faces.size().toVector());
    Bounds own = faces.bounds();
    Bounds box = new Bounds();
    box.add(own.corner(0).mul(stretch));
    box.add(own.corner(7).mul(stretch));
    return box;
  }

  /** The geometry to store so that it shows these faces at its present size. */
  public Blockout toGeometry(Blockout faces) {
    return faces.withSize(validSize(size));
  }

  /** The faces of its shape. */
  public Blockout primitive() {
    Vec3 valid = validSize(size);
    if (shape == Block.ROOM) {
      return Block.room(valid, thickness, ceiling);
    }
    return steps < 1 ? shape.of(valid) : shape.of(valid, (int) Math.round(steps));
  }

  static Vec3 validSize(Vec3 size) {
    return size.map(
        metres -> Math.clamp(Math.abs(metres), MIN_THICKNESS, Blockout.MAX_COORDINATE / 2));
  }
}
