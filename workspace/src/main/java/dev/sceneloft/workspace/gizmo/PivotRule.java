package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.workspace.document.Edit;
import org.joml.Vector3dc;

/** How a component stays where it is in the world while its node's pivot moves. */
@FunctionalInterface
public interface PivotRule {
  /** The edit that moves what the component shows by an offset in its node's space. */
  Edit shift(NodeTable tree, int slot, Vector3dc offset, AssetCache assets);
}
