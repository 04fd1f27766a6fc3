package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/**
 * One picture to draw.
 *
 * @param scale pixels for each unit of the viewpoint's size, 2 on a screen at 200%
 * @param guides null for a game's picture
 * @param outlined the slots of the nodes to outline
 * @param smooth whether to anti-alias
 */
public record RenderRequest(
    DrawList scene,
    Viewpoint view,
    double scale,
    @Nullable Guides guides,
    BitSet outlined,
    List<DebugLine> lines,
    boolean smooth) {

  /** The picture that a player sees. */
  public static RenderRequest plain(DrawList scene, Viewpoint view) {
    return new RenderRequest(scene, view, 1, null, new BitSet(), List.of(), true);
  }

  /** Whether its picture will do for another request, but for the outline. */
  boolean hasSamePictureAs(RenderRequest other) {
    return equals(
        new RenderRequest(
            other.scene,
            other.view,
            other.scale,
            other.guides,
            outlined,
            other.lines,
            smooth || other.smooth));
  }

  /** Whether it is drawn as a plan: with edges, and no sky. */
  boolean isPlan() {
    return guides != null && view.isOrthographic();
  }

  public int width() {
    return Math.max(1, (int) Math.round(view.width() * scale));
  }

  public int height() {
    return Math.max(1, (int) Math.round(view.height() * scale));
  }

  /** Drawn upside down, so that the rows read back from the top. */
  Matrix4d viewProjection() {
    return view.viewProjection().scaleLocal(1, -1, 1);
  }
}
