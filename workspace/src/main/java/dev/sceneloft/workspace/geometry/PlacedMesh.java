package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.view.Bounds;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A node's map mesh, with the matrix that takes it into the world. */
public record PlacedMesh(int slot, String name, Blockout mesh, Matrix4dc toWorld) {
  /** A mesh in the world as one in this node's space. */
  Blockout toLocal(Blockout inWorld) {
    return FaceEdits.transformed(inWorld, toWorld.invertAffine(new Matrix4d()));
  }

  /** Its mesh in the space of another node. */
  Blockout in(PlacedMesh other) {
    return FaceEdits.transformed(mesh, other.toWorld.invertAffine(new Matrix4d()).mul(toWorld));
  }

  /** The box around it, in the world. */
  Bounds bounds() {
    Bounds own = mesh.bounds();
    Bounds bounds = new Bounds();
    IntStream.range(0, 8)
        .forEach(corner -> bounds.add(toWorld.transformPosition(own.corner(corner))));
    return bounds;
  }

  /** Runs a boolean on it, and names it in a refusal. */
  <T extends @Nullable Object> T named(Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInput refusal) {
      throw new BadInput("\"" + name + "\" cannot be cut or merged: " + refusal.report().text());
    }
  }
}
