package dev.sceneloft.runtime.importer;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.model.Skin;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Colors;
import dev.sceneloft.runtime.value.Vec3;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVertexWeight;
import org.lwjgl.assimp.Assimp;

/** Turns one of Assimp's meshes into a part. */
final class PartReader {
  private PartReader() {}

  /**
   * @param linear whether its vertex colors are in linear light already
   * @param nodes the index of each node, by name
   */
  static Model.Part read(
      AIMesh mesh, MaterialReader material, boolean linear, Map<String, Integer> nodes) {
    float[] vertices = new float[mesh.mNumVertices() * Geometry.STRIDE];
    AIVector3D.Buffer positions = mesh.mVertices();
    AIVector3D.Buffer normals = mesh.mNormals();
    AIVector3D.Buffer places =
        mesh.mTextureCoords(
            Math.clamp(material.channel(), 0, Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS - 1));
    AIColor4D.Buffer colors = mesh.mColors(0);
    FloatBuffer out = FloatBuffer.wrap(vertices);
    for (int i = 0; i < mesh.mNumVertices(); i++) {
      AIVector3D position = positions.get(i);
      if (!Float.isFinite(position.x() + position.y() + position.z())) {
        throw new BadInput(
            "a vertex of \"" + mesh.mName().dataString() + "\" is not at a finite place");
      }
      out.put(position.x()).put(position.y()).put(position.z());
      Vector3f normal =
          normals == null
              ? new Vector3f()
              : new Vector3f(normals.get(i).x(), normals.get(i).y(), normals.get(i).z())
                  .normalize();
      out.put(
          normal.isFinite() ? new float[] {normal.x, normal.y, normal.z} : new float[] {0, 1, 0});
      Vector2f place =
          places == null
              ? new Vector2f()
              : material
                  .placing()
                  .transformPosition(new Vector2f(places.get(i).x(), places.get(i).y()));
      out.put(place.x).put(place.y);
      Vec3 color =
          colors == null
              ? Vec3.ONE
              : new Vec3(colors.get(i).r(), colors.get(i).g(), colors.get(i).b());
      Vec3 light = linear || colors == null ? color : Colors.linear(color);
      out.put((float) light.x())
          .put((float) light.y())
          .put((float) light.z())
          .put(colors == null ? 1 : colors.get(i).a());
    }
    int[] indices =
        mesh.mNumFaces() == 0
            ? new int[0]
            : mesh.mFaces().stream()
                .map(AIFace::mIndices)
                .filter(face -> face.remaining() == 3)
                .flatMapToInt(face -> IntStream.range(0, 3).map(face::get))
                .toArray();
    return new Model.Part(
        new Geometry(vertices, indices), mesh.mMaterialIndex(), skin(mesh, nodes));
  }

  private static @Nullable Skin skin(AIMesh mesh, Map<String, Integer> nodes) {
    List<AIBone> all =
        ModelReader.each(mesh.mBones(), AIBone::create).stream()
            .filter(bone -> bone.mNumWeights() > 0 && nodes.containsKey(bone.mName().dataString()))
            .toList();
    if (all.isEmpty()) {
      return null;
    }
    int[] bones = new int[mesh.mNumVertices() * Skin.BONES_PER_VERTEX];
    float[] weights = new float[bones.length];
    int[] counts = new int[mesh.mNumVertices()];
    float[] totals = new float[counts.length];
    for (int bone = 0; bone < all.size(); bone++) {
      for (AIVertexWeight hold : all.get(bone).mWeights()) {
        int vertex = hold.mVertexId();
        if (hold.mWeight() > 0 && counts[vertex] < Skin.BONES_PER_VERTEX) {
          int at = vertex * Skin.BONES_PER_VERTEX + counts[vertex]++;
          bones[at] = bone;
          weights[at] = hold.mWeight();
          totals[vertex] += hold.mWeight();
        }
      }
    }
    for (int at = 0; at < weights.length; at++) {
      weights[at] = weights[at] == 0 ? 0 : weights[at] / totals[at / Skin.BONES_PER_VERTEX];
    }
    return new Skin(
        all.stream()
            .mapToInt(bone -> requireNonNull(nodes.get(bone.mName().dataString())))
            .toArray(),
        all.stream().map(bone -> ModelReader.matrix(bone.mOffsetMatrix())).toArray(Matrix4f[]::new),
        bones,
        weights);
  }
}
