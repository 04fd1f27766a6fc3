package dev.sceneloft.runtime.view;

import org.joml.Vector3dc;

/** Chooses which triangles of a mesh are drawn. Equal ones choose the same. */
public interface LevelOfDetail {
  /**
   * Indices into the mesh's vertices, for an eye in the mesh's own space. Each array stays on the
   * GPU for good, so it must be one of a small, fixed set.
   */
  int[] indices(Vector3dc eye);
}
