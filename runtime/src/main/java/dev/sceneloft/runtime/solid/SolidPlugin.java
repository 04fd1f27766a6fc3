package dev.sceneloft.runtime.solid;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.value.Fields;
import org.jspecify.annotations.Nullable;

/** A feature whose nodes are solid without a RigidBody, and which supplies their shapes. */
public interface SolidPlugin extends EnginePlugin {
  /** Goes by which components there are, never by their values. */
  boolean isSolid(Fields components);

  /** The shape of a solid node, in place of its Mesh; or null. */
  default @Nullable SolidMesh solidMesh(Fields components, AssetCache assets) {
    return null;
  }

  /** The shape of a solid node as long as its body is not dynamic; or null. */
  default @Nullable HeightGrid heightGrid(Fields components, AssetCache assets) {
    return null;
  }
}
