package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.graphics.Camera;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.layout.Region;

/** A small picture through the selected camera, in a corner of the Scene view. */
final class CameraPreview implements AutoCloseable {
  private static final double SHARE_OF_WIDTH = 0.3;
  private static final double MARGIN = 10;

  final PicturePane pane;

  CameraPreview(Supplier<Renderer> renderers) {
    pane = Ui.styled(new PicturePane(renderers, new Region()), "camera-preview");
    pane.setId("camera-preview");
    pane.setManaged(false);
    pane.setMouseTransparent(true);
  }

  /** Shows the view of a node, if that is a camera, in the corner of a pane. */
  void show(Tree tree, AssetCache assetCache, int slot, Region corner) {
    Camera camera = tree.contains(slot) ? Camera.TYPE.in(tree.data(slot).components()) : null;
    pane.setVisible(camera != null);
    if (camera != null) {
      double width =
          16
              * Math.floor(
                  Math.min(SHARE_OF_WIDTH * corner.getWidth(), 0.8 * corner.getHeight()) / 16);
      double height = width * 9 / 16;
      pane.resizeRelocate(
          corner.getWidth() - width - MARGIN, corner.getHeight() - height - MARGIN, width, height);
      pane.decorate("", false);
      Viewpoint view =
          DrawList.viewThrough(
              new DrawList.Placed<>(
                  slot, camera, Pose.IDENTITY.fitting(Transforms.world(tree, slot))),
              width,
              height);
      pane.draw(
          List.of(tree, assetCache, view),
          scale ->
              new RenderThread.Request(
                  tree,
                  ViewOverrides.PLAIN,
                  assetCache,
                  scale,
                  (scene, smooth) ->
                      new RenderRequest(scene, view, scale, null, new BitSet(), List.of(), smooth),
                  (_, _) -> {}));
    }
  }

  @Override
  public void close() {
    pane.close();
  }
}
