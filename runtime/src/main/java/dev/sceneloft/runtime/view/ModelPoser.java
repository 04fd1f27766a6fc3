package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.scene.NodeTable;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** Poses a model for each node that shows it. */
@FunctionalInterface
public interface ModelPoser {
  /** The matrices that {@code Model.nodeMatrices} would give, or null for the rest pose. */
  Matrix4f @Nullable [] pose(NodeTable tree, int slot);
}
