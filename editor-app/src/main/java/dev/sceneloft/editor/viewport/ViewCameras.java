package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.render.Guides;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.settings.SavedCameras;
import java.util.List;
import org.joml.Vector3dc;

/** The camera of each view. Each document has its own. */
final class ViewCameras {
  /** Where the extra views look from at first: the top, the front and the right. */
  private static final List<Vec3> SIDES =
      List.of(new Vec3(0, 1, 0), new Vec3(0, 0, 1), new Vec3(1, 0, 0));

  private final ActiveScene active;
  private final SavedCameras saved;

  ViewCameras(ActiveScene active, SavedCameras saved) {
    this.active = active;
    this.saved = saved;
  }

  static Orbit mainOf(Document document) {
    return requireNonNullElse(document.camera(), Orbit.HOME);
  }

  /** An extra view starts out on what the main one looks at. */
  Orbit of(int view) {
    Document document = active.document();
    Orbit camera = view == 0 ? mainOf(document) : saved.get(document, nameOf(view));
    if (camera == null) {
      camera = mainOf(document).from(SIDES.get(view - 1).toVector()).withOrthographic(true);
      if (document.camera() != null) {
        set(view, camera);
      }
    }
    return camera;
  }

  /**
   * The main view's camera once there are more views. It goes into perspective if it would repeat
   * another, or if four views would have none in perspective.
   */
  static Orbit mainAmong(List<Orbit> cameras) {
    Orbit main = cameras.getFirst();
    Vector3dc forward = main.viewpoint(1, 1).forward();
    boolean repeats =
        cameras.stream()
            .skip(1)
            .anyMatch(other -> other.viewpoint(1, 1).forward().equals(forward, 1e-6));
    if (!cameras.stream().allMatch(Orbit::orthographic) || !(repeats || cameras.size() > 2)) {
      return main;
    }
    return Guides.axisOf(main.viewpoint(1, 1)) < 0
        ? main.withOrthographic(false)
        : new Orbit(main.focus(), Orbit.HOME.yaw(), Orbit.HOME.pitch(), main.distance(), false);
  }

  void set(int view, Orbit camera) {
    if (view == 0) {
      active.document().setCamera(camera);
    } else {
      saved.put(active.document(), nameOf(view), camera);
    }
  }

  private static String nameOf(int view) {
    return "view " + (view + 1);
  }
}
