package dev.sceneloft.runtime.view;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Triangles with a surface. A {@link MeshFactory} makes it, for one draw list only. */
public final class MeshPart {
  private final Batch plain;
  private final Batch mirrored;
  private final @Nullable Matrix4dc local;

  /** Stands in for the color of its source. */
  private final float @Nullable [] ownTint;

  private final @Nullable List<Matrix4dc> copies;

  MeshPart(Batch plain, Batch mirrored) {
    this(plain, mirrored, null, null, null);
  }

  private MeshPart(
      Batch plain,
      Batch mirrored,
      @Nullable Matrix4dc local,
      float @Nullable [] ownTint,
      @Nullable List<Matrix4dc> copies) {
    this.plain = plain;
    this.mirrored = mirrored;
    this.local = local;
    this.ownTint = ownTint;
    this.copies = copies;
  }

  /** Another instance of it, placed in its node's space by a matrix that must not change. */
  public MeshPart at(Matrix4dc placement) {
    return new MeshPart(plain, mirrored, placement, ownTint, copies);
  }

  /**
   * An instance for each of some matrices, which take it from where it is placed to its node's
   * space.
   */
  public MeshPart repeated(List<Matrix4dc> placements) {
    return new MeshPart(plain, mirrored, local, ownTint, placements);
  }

  MeshPart tinted(float[] tint) {
    return new MeshPart(plain, mirrored, local, tint, copies);
  }

  Stream<Batch> batches() {
    return Stream.of(plain, mirrored);
  }

  void addInstance(int slot, Matrix4d world, float[] tint, Matrix4d scratch) {
    if (copies == null) {
      add(slot, world, tint, scratch);
      return;
    }
    (world.determinant3x3() < 0 ? mirrored : plain).makeRoom(copies.size());
    for (Matrix4dc copy : copies) {
      add(slot, world.mulAffine(copy, scratch), tint, scratch);
    }
  }

  private void add(int slot, Matrix4d world, float[] tint, Matrix4d scratch) {
    Matrix4d placed = local == null ? world : world.mulAffine(local, scratch);
    (placed.determinant3x3() < 0 ? mirrored : plain)
        .add(slot, placed, ownTint == null ? tint : ownTint);
  }
}
