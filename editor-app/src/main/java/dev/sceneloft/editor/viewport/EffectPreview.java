package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.Preview;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.task.Signal;
import java.util.Arrays;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;

/** Runs the clock for the particles and clips of the selected nodes, while there are any. */
final class EffectPreview {
  private static final int MAX_NODES = 16;

  final Signal ticked = new Signal();

  private final ActiveScene active;
  private final EditorAssets editorAssets;
  private final Play play;
  private final Timeline timer =
      new Timeline(new KeyFrame(javafx.util.Duration.millis(33), _ -> ticked.fire()));
  private int[] slots = {};
  private long start;

  EffectPreview(ActiveScene active, EditorAssets editorAssets, Play play) {
    this.active = active;
    this.editorAssets = editorAssets;
    this.play = play;
    timer.setCycleCount(Timeline.INDEFINITE);
  }

  /** The tree to draw now. */
  Tree tree(boolean wanted) {
    Tree tree = active.tree();
    int[] now =
        wanted && !play.isRunning() && active.selection().size() <= MAX_NODES
            ? active
                .selection()
                .slots()
                .filter(slot ->
                    Preview.appliesTo(tree.data(slot), editorAssets.assetCache().registry()))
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
    return Preview.at(tree, slots, (System.nanoTime() - start) / 1e9, editorAssets.assetCache());
  }

  void stop() {
    timer.stop();
  }
}
