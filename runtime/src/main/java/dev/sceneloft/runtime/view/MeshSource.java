package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;

/** The meshes of the nodes that share one set of components. */
public interface MeshSource {
  /**
   * What one node shows. This runs for each node of each frame, so return a kept list if you can.
   */
  List<MeshPart> parts(NodeTable tree, int slot);

  /** The sRGB color that multiplies its surfaces. */
  Vec3 color();

  default double glow() {
    return 0;
  }

  /** Whether the node's Mesh component is left out in favor of this. */
  default boolean replacesMesh() {
    return false;
  }
}
