package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.Preview;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.task.Signal;
import java.util.Arrays;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;

/** Runs the clock for the particles and clips of the selected nodes, while there are any. */
final class EffectPreview {
  private static final int MAX_NODES = 16;

  final Signal ticked = new Signal();

  private final Workspace workspace;
  private final Timeline timer =
      new Timeline(new KeyFrame(javafx.util.Duration.millis(33), _ -> ticked.fire()));
  private int[] slots = {};
  private long start;

  EffectPreview(Workspace workspace) {
    this.workspace = workspace;
    timer.setCycleCount(Timeline.INDEFINITE);
  }

  /** The tree to draw now. */
  Tree tree(boolean wanted) {
    Tree tree = workspace.active().tree();
    int[] now =
        wanted
                && !workspace.play().isRunning()
                && workspace.active().selection().size() <= MAX_NODES
            ? workspace
                .active()
                .selection()
                .slots()
                .filter(slot ->
                    Preview.appliesTo(
                        tree.data(slot), workspace.editorAssets().assetCache().registry()))
                .toArray()
            : new int[0];
    if (!Arrays.equals(now, slots)) {
      slots = now;
      start = System.nanoTime();
    }
    if (slots.length == 0) {
      stop();
      return tree;
    }
    timer.play();
    return Preview.at(
        tree, slots, (System.nanoTime() - start) / 1e9, workspace.editorAssets().assetCache());
  }

  void stop() {
    timer.stop();
  }
}
