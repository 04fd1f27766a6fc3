package dev.sceneloft.editor.platform;

import javafx.scene.Node;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;

/** Tells fingers on a trackpad from a wheel, which JavaFX both reports as scrolling. */
public final class ScrollGestures {
  /** What the gestures move. */
  public interface Target {
    void turnWheel(double notches);

    /** In pixels. */
    void pan(double right, double down);

    /** Above 1 when the fingers spread. */
    void pinch(double factor);
  }

  private final Target target;
  private boolean touching;

  ScrollGestures(Target target) {
    this.target = target;
  }

  public static void install(Node node, Target target) {
    ScrollGestures gestures = new ScrollGestures(target);
    node.addEventHandler(ScrollEvent.ANY, gestures::onScroll);
    node.addEventHandler(ZoomEvent.ZOOM, gestures::onZoom);
  }

  /** As the player counts them. The pixels for a notch differ with the system and its settings. */
  public static double notchesOf(ScrollEvent event) {
    return event.getMultiplierY() == 0 ? 0 : event.getDeltaY() / event.getMultiplierY();
  }

  /** Only fingers have a start and a finish, and may glide on after that. */
  void onScroll(ScrollEvent event) {
    if (!event.getEventType().equals(ScrollEvent.SCROLL)) {
      touching = event.getEventType().equals(ScrollEvent.SCROLL_STARTED);
    } else if ((touching || event.isInertia()) && !event.isMetaDown() && !event.isControlDown()) {
      target.pan(event.getDeltaX(), event.getDeltaY());
    } else {
      target.turnWheel(notchesOf(event));
    }
  }

  void onZoom(ZoomEvent event) {
    if (event.getZoomFactor() > 0) {
      target.pinch(event.getZoomFactor());
    }
  }
}
