package dev.sceneloft.runtime.view;

import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Triangles with a surface. A {@link MeshFactory} makes it, for one draw list only. */
public final class MeshPart {
  private final Batch plain;
  private final Batch mirrored;
  private final @Nullable Matrix4dc local;

  MeshPart(Batch plain, Batch mirrored, @Nullable Matrix4dc local) {
    this.plain = plain;
    this.mirrored = mirrored;
    this.local = local;
  }

  /** Another instance of it, placed in its node's space by a matrix that must not change. */
  public MeshPart at(Matrix4dc placement) {
    return new MeshPart(plain, mirrored, placement);
  }

  Stream<Batch> batches() {
    return Stream.of(plain, mirrored);
  }

  void addInstance(int slot, Matrix4d world, float[] tint, Matrix4d scratch) {
    Matrix4d placed = local == null ? world : world.mulAffine(local, scratch);
    (placed.determinant3x3() < 0 ? mirrored : plain).add(slot, placed, tint);
  }
}
