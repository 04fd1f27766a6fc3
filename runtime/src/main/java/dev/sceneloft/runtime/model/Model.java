package dev.sceneloft.runtime.model;

import dev.sceneloft.runtime.schema.Kind;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * What a model file holds, in metres and with Y up. Immutable.
 *
 * @param nodes parents first
 * @param materials each as the JSON of a Material component
 * @param images the files of its embedded textures
 * @param files the project paths that it was read from, whether or not they were there
 * @param warnings what could not be brought along
 */
public record Model(
    List<Member> nodes,
    List<String> materials,
    List<byte[]> images,
    List<Clip> clips,
    List<String> files,
    List<String> warnings)
    implements Serializable {
  /** The endings of the files that can be imported. */
  public static final String SUFFIXES = ".gltf .glb .obj .fbx";

  /** Separates a model's path and the number of an image inside it. */
  public static final String IMAGE_SEPARATOR = "#";

  /** A node. Its id comes from its name, so that overrides still fit after a new export. */
  public record Member(String id, String name, int parent, Joint rest, List<Part> parts)
      implements Serializable {}

  /** Triangles of one material. */
  public record Part(Geometry geometry, int material, @Nullable Skin skin) implements Serializable {
    /** Its triangles in the space of its node, given where every node stands. */
    public Geometry posed(Matrix4fc[] placed, int node) {
      return skin == null ? geometry : skin.deform(geometry, placed, node);
    }
  }

  public static boolean isNamedBy(String path) {
    return Kind.Asset.hasSuffix(path, SUFFIXES);
  }

  public Joint[] restPose() {
    return nodes.stream().map(Member::rest).toArray(Joint[]::new);
  }

  /** From each node's space to the model's. */
  public Matrix4f[] nodeMatrices(Joint[] joints) {
    Matrix4f[] placed = new Matrix4f[joints.length];
    for (int i = 0; i < placed.length; i++) {
      int parent = nodes.get(i).parent();
      placed[i] =
          parent < 0 ? joints[i].matrix() : joints[i].matrix().mulLocalAffine(placed[parent]);
    }
    return placed;
  }

  public @Nullable Clip clip(String name) {
    return clips.stream().filter(clip -> clip.name().equals(name)).findFirst().orElse(null);
  }

  /** All the triangles of one node in its own space or, for an empty id, of the model at rest. */
  public Geometry mergedGeometry(String id) {
    Matrix4f[] placed = nodeMatrices(restPose());
    return Geometry.join(
        IntStream.range(0, nodes.size())
            .filter(i -> id.isEmpty() || nodes.get(i).id().equals(id))
            .boxed()
            .flatMap(i ->
                nodes.get(i).parts().stream()
                    .map(part ->
                        id.isEmpty()
                            ? part.posed(placed, i).deformed(_ -> placed[i])
                            : part.posed(placed, i)))
            .toList());
  }
}
