package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.solid.SolidMesh;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A map mesh: polygons that share their vertices. No edge has more than one face on each side. */
public final class Blockout implements GeometryData, SolidMesh {

  /** No vertex is farther from its origin. */
  public static final double MAX_COORDINATE = 1e6;

  static final int MAX_PARTS = 100_000;
  static final int MAX_CORNERS = 1000;

  private final List<Vec3> vertices;
  private final List<Face> faces;
  private final Vec3 size;
  private final int hash;
  private volatile @Nullable Map<Integer, Geometry> parts;

  /** It throws {@code IllegalArgumentException} for a mesh that is not valid. */
  public Blockout(List<Vec3> vertices, List<Face> faces) {
    this.vertices = List.copyOf(vertices);
    this.faces = List.copyOf(faces);
    size = Vec3.ONE;
    hash = Objects.hash(vertices, faces);
    if (vertices.size() > MAX_PARTS || faces.size() > MAX_PARTS) {
      throw new BadInput("a map mesh can have at most 100,000 faces, and as many vertices");
    }
    if (faces.stream().anyMatch(face -> face.corners().size() > MAX_CORNERS)) {
      throw new BadInput("a face of a map mesh can have at most 1,000 corners");
    }
    check(!faces.isEmpty(), "it has no face");
    check(
        vertices.stream().allMatch(vertex -> vertex.toVector().length() <= MAX_COORDINATE),
        "a vertex is too far out");
    Set<List<Integer>> edges = new HashSet<>();
    for (Face face : faces) {
      check(
          face.corners().size() >= 3
              && Set.copyOf(face.corners()).size() == face.corners().size()
              && face.material() >= 0,
          "a face is no polygon");
      check(
          face.corners().stream().allMatch(corner -> corner >= 0 && corner < vertices.size()),
          "a face names a vertex that is not there");
      check(face.edges().allMatch(edges::add), "two faces are on the same side of an edge");
    }
  }

  private Blockout(Blockout mesh, Vec3 size) {
    vertices = mesh.vertices;
    faces = mesh.faces;
    hash = mesh.hash;
    this.size = size;
  }

  /** The {@link MapMesh#size} that its vertices are for. */
  public Vec3 size() {
    return size;
  }

  /** The same vertices, noted as being for a size whose parts are all positive. */
  public Blockout withSize(Vec3 newSize) {
    return new Blockout(this, newSize);
  }

  /** Stretched about its origin, from its own size to another. */
  public Blockout fittedTo(Vec3 size) {
    Vec3 wanted = MapMesh.validSize(size);

    Vector3d factors = wanted.toVector().div(this.size.toVector());
    double limit = MAX_COORDINATE / 2;
    List<Vec3> stretched =
        vertices.stream()
            .map(vertex ->
                new Vec3(vertex.x() * factors.x, vertex.y() * factors.y, vertex.z() * factors.z))
            .map(vertex -> rounded(vertex.map(metres -> Math.clamp(metres, -limit, limit))))
            .toList();
    return new Blockout(stretched, faces).withSize(wanted);
  }

  /** Vertices are kept to a micrometre, so that files stay short and equal corners stay equal. */
  public static Vec3 rounded(Vec3 point) {
    return point.map(metres -> Numbers.round(metres, 6));
  }

  public List<Vec3> vertices() {
    return vertices;
  }

  public List<Face> faces() {
    return faces;
  }

  /** The box around it, in its own space. */
  public Bounds bounds() {
    Bounds bounds = new Bounds();
    vertices.forEach(vertex -> bounds.add(vertex.toVector()));
    return bounds;
  }

  /** Each edge once, as its lower and its higher vertex. */
  public List<List<Integer>> edges() {
    return faces.stream()
        .flatMap(Face::edges)
        .map(edge -> edge.getFirst() < edge.getLast() ? edge : edge.reversed())
        .distinct()
        .toList();
  }

  public List<Vector3d> outline(Face face) {
    return face.corners().stream().map(corner -> vertices.get(corner).toVector()).toList();
  }

  /** Its triangles by material, with each face flat. */
  public Map<Integer, Geometry> parts() {
    Map<Integer, Geometry> known = parts;
    if (known == null) {
      known =
          faces.stream()
              .collect(
                  Collectors.groupingBy(
                      Face::material,
                      TreeMap::new,
                      Collectors.collectingAndThen(Collectors.toList(), this::triangulate)));
      parts = known;
    }
    return known;
  }

  @Override
  public Geometry triangles() {
    return Geometry.join(List.copyOf(parts().values()));
  }

  /** The face whose front a ray meets first, or -1. */
  public int faceAt(Vector3dc origin, Vector3dc direction) {
    int nearest = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int face = 0; face < faces.size(); face++) {
      List<Vector3d> outline = outline(faces.get(face));
      int[] triangles = Polygons.triangulate(outline);
      for (int i = 0; i < triangles.length; i += 3) {
        double distance =
            Intersectiond.intersectRayTriangleFront(
                origin,
                direction,
                outline.get(triangles[i]),
                outline.get(triangles[i + 1]),
                outline.get(triangles[i + 2]),
                1e-12);
        if (distance > 0 && distance < least) {
          least = distance;
          nearest = face;
        }
      }
    }
    return nearest;
  }

  private Geometry triangulate(List<Face> some) {
    FloatBuffer floats =
        FloatBuffer.allocate(
            Geometry.STRIDE * some.stream().mapToInt(face -> face.corners().size()).sum());
    IntStream.Builder indices = IntStream.builder();
    for (Face face : some) {
      List<Vector3d> outline = outline(face);
      Vector3d normal = Polygons.normal(outline);
      int first = floats.position() / Geometry.STRIDE;
      outline.forEach(point ->
          DoubleStream.of(point.x, point.y, point.z, normal.x, normal.y, normal.z, 0, 0, 1, 1, 1, 1)
              .forEach(value -> floats.put((float) value)));
      Arrays.stream(Polygons.triangulate(outline)).forEach(corner -> indices.add(first + corner));
    }
    return new Geometry(floats.array(), indices.build().toArray());
  }

  @Override
  public Fields toJson() {
    return MeshCodec.encode(this);
  }

  @Override
  public String summary() {
    return "a mesh of " + faces.size() + (faces.size() == 1 ? " face" : " faces");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Blockout mesh
            && hash == mesh.hash
            && size.equals(mesh.size)
            && vertices.equals(mesh.vertices)
            && faces.equals(mesh.faces));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
