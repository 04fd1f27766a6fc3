package dev.sceneloft.editor.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.junit.jupiter.api.Test;

class ScrollGesturesTest implements ScrollGestures.Target {
  private final List<String> moves = new ArrayList<>();
  private final ScrollGestures gestures = new ScrollGestures(this);

  @Test
  void fingersPanAndPinchAndAWheelZoomsByNotchesOnEverySystem() {
    // On a Mac a notch is 10 pixels, on Linux 40, and on Windows it follows a setting.
    Stream.of(10, 40, 67)
        .forEach(
            pixels -> gestures.onScroll(scroll(ScrollEvent.SCROLL, pixels, pixels, false, false)));
    gestures.onScroll(scroll(ScrollEvent.SCROLL_STARTED, 0, 10, false, false));
    gestures.onScroll(scroll(ScrollEvent.SCROLL, 6, 10, false, false));
    gestures.onScroll(scroll(ScrollEvent.SCROLL, 5, 10, false, true));
    gestures.onScroll(scroll(ScrollEvent.SCROLL_FINISHED, 0, 10, false, false));
    gestures.onScroll(scroll(ScrollEvent.SCROLL, 2, 10, true, false));
    gestures.onScroll(scroll(ScrollEvent.SCROLL, -10, 10, false, false));
    gestures.onZoom(
        new ZoomEvent(
            ZoomEvent.ZOOM, 0, 0, 0, 0, false, false, false, false, false, false, 1.25, 2, null));
    assertThat(moves)
        .containsExactly(
            "wheel 1.0",
            "wheel 1.0",
            "wheel 1.0",
            "pan 6.0",
            "wheel 0.5",
            "pan 2.0",
            "wheel -1.0",
            "pinch 1.25");
  }

  private static ScrollEvent scroll(
      EventType<ScrollEvent> type, double down, double notch, boolean gliding, boolean command) {
    return new ScrollEvent(
        type,
        0,
        0,
        0,
        0,
        false,
        false,
        false,
        command,
        false,
        gliding,
        0,
        down,
        0,
        0,
        notch,
        notch,
        ScrollEvent.HorizontalTextScrollUnits.NONE,
        0,
        ScrollEvent.VerticalTextScrollUnits.NONE,
        0,
        0,
        null);
  }

  @Override
  public void turnWheel(double notches) {
    moves.add("wheel " + notches);
  }

  @Override
  public void pan(double right, double down) {
    moves.add("pan " + down);
  }

  @Override
  public void pinch(double factor) {
    moves.add("pinch " + factor);
  }
}
