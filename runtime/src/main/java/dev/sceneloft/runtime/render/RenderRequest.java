package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.value.Vec3;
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
 * @param gridFocus the point that the ground grid is drawn around, or null for no grid
 * @param outlined the slots of the nodes to outline
 * @param smooth whether to anti-alias
 */
public record RenderRequest(
    DrawList scene,
    Viewpoint view,
    double scale,
    @Nullable Vec3 gridFocus,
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
            other.gridFocus,
            outlined,
            other.lines,
            smooth || other.smooth));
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
