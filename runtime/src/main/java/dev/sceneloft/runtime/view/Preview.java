package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Tree;
import java.util.List;

/** Shows nodes at a moment of play, in a copy of a tree. Nothing ticks, and nothing is edited. */
public final class Preview {
  private Preview() {}

  public static boolean appliesTo(NodeData node, Registry registry) {
    return registry.plugins(PreviewPlugin.class).stream()
        .anyMatch(plugin -> plugin.canPreview(node.components()));
  }

  /** The tree as it looks when some of its nodes have been playing for so many seconds. */
  public static Tree at(Tree tree, int[] slots, double seconds, AssetCache assets) {
    List<PreviewPlugin> plugins = assets.registry().plugins(PreviewPlugin.class);
    MutableTree copy = tree.fork();
    for (int slot : slots) {
      for (PreviewPlugin plugin : plugins) {
        if (plugin.canPreview(tree.data(slot).components())) {
          plugin.preview(tree, slot, seconds, assets, copy);
        }
      }
    }
    return copy.snapshot();
  }
}
