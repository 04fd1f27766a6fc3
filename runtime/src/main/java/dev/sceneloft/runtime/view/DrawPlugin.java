package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.value.Fields;
import org.jspecify.annotations.Nullable;

/**
 * A feature that adds to the {@link DrawList}. Each method is asked once for each distinct set of
 * components in a list, on the thread that builds it, so decoding belongs here. What it returns is
 * then asked for each visible node that has that set.
 */
public interface DrawPlugin extends EnginePlugin {
  /** Triangles that are lit, cast shadows, and can be picked and outlined. */
  default @Nullable MeshSource meshSource(Fields components, MeshFactory factory) {
    return null;
  }

  /** Something that blends, and is drawn by a pass of the feature's own. */
  default @Nullable EffectSource effectSource(Fields components, AssetCache assets) {
    return null;
  }

  /**
   * Moves the nodes of the model that a Mesh shows. The first plugin that answers does.
   *
   * @param part the index of the one node of the model that is shown, or -1 for all
   */
  default @Nullable ModelPoser modelPoser(Fields components, Model model, int part) {
    return null;
  }

  /**
   * Whether a node belongs among this plugin's {@link DrawList#trackedNodes}. That spares an
   * overlay or a gizmo its own walk through the tree.
   */
  default boolean tracks(Fields components) {
    return false;
  }
}
