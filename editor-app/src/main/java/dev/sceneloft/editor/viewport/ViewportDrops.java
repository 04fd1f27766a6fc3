package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.edit.AssetDrops;
import dev.sceneloft.workspace.edit.AssetPreset;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Files that are dragged into the Scene view. */
final class ViewportDrops {
  private final Context context;
  private final ActiveScene active;
  private final Prefabs prefabs;
  private final AssetDrops assetDrops;
  private final ExtensionPoint<SceneDrop> drops;
  private final ViewState state;

  ViewportDrops(
      Context context,
      ActiveScene active,
      Prefabs prefabs,
      AssetDrops assetDrops,
      ExtensionPoint<SceneDrop> drops,
      ViewState state) {
    this.context = context;
    this.active = active;
    this.prefabs = prefabs;
    this.assetDrops = assetDrops;
    this.drops = drops;
    this.state = state;
  }

  void install(Region surface) {
    context
        .drags()
        .target(
            surface,
            (payload, at) ->
                payload instanceof Payload.Asset(String path) && active.isEditable()
                    ? offer(path, at)
                    : null);
  }

  private @Nullable Runnable offer(String path, Point2D at) {
    Tree tree = active.tree();
    Supplier<Vec3> point = () -> state.pointAt(at.getX(), at.getY());
    if (Prefabs.canPlace(path)) {
      return () -> prefabs.place(path, tree.root(), point.get());
    }
    RenderRequest request = state.shown();
    for (SceneDrop drop : drops.all()) {
      Runnable action =
          request == null
              ? null
              : drop.offer(path, request.view(), new Vector2d(at.getX(), at.getY()));
      if (action != null) {
        return action;
      }
    }
    AssetPreset kind = assetDrops.presetFor(path).orElse(null);
    if (kind != null) {
      return () -> active.edit("Add " + kind.noun(), kind.presetFor(path).addAt(tree, point.get()));
    }
    return assetDrops
        .offer(tree, state.nodeAt(at.getX(), at.getY()), path)
        .<Runnable>map(offer -> () -> active.edit(offer.label(), offer.edit()))
        .orElse(null);
  }
}
