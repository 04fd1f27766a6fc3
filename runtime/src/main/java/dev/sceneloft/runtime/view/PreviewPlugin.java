package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;

/** A feature that an editor can show in motion without running a game. */
public interface PreviewPlugin extends EnginePlugin {
  boolean canPreview(Fields components);

  /** Writes into {@code copy} how a node of {@code tree} looks after playing for some seconds. */
  void preview(Tree tree, int slot, double seconds, AssetCache assets, MutableTree copy);
}
