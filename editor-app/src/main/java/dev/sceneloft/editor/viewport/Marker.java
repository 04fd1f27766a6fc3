package dev.sceneloft.editor.viewport;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.render.Shot;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The icon of a camera or a light, which has no shape to be seen or clicked by. */
record Marker(int slot, Icon icon, Vector2dc at) {
  static final double RADIUS = 12;

  /** More than this would hide the scene. */
  private static final int MOST = 200;

  static List<Marker> in(Shot shot) {
    return Stream.concat(
            of(shot, shot.scene().cameras(), Icon.CAMERA),
            of(shot, shot.scene().lights(), Icon.LIGHT))
        .limit(MOST)
        .toList();
  }

  private static Stream<Marker> of(
      Shot shot, List<? extends DrawList.Placed<?>> placed, Icon icon) {
    Viewpoint view = shot.view();
    return placed.stream()
        .mapMulti((item, out) -> {
          Vector2d at = view.project(item.pose().position().toVector());
          if (at != null
              && at.x >= 0
              && at.y >= 0
              && at.x <= view.width()
              && at.y <= view.height()) {
            out.accept(new Marker(item.slot(), icon, at));
          }
        });
  }
}
