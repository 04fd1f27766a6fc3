package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.scene.NodeTable;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** The effects of the nodes that share one set of components. */
@FunctionalInterface
public interface EffectSource {
  /** What one node shows, if anything. The matrix is reused after the call. */
  @Nullable Effect effect(NodeTable tree, int slot, Matrix4dc world);
}
