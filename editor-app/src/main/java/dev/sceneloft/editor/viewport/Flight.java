package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.value.Vec3;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.joml.Vector3d;

/** Flies the camera with the keys while the right button is held. It runs only while it moves. */
final class Flight extends AnimationTimer {
  private static final Map<KeyCode, Vec3> STEPS =
      Map.of(
          KeyCode.W,
          new Vec3(0, 0, -1),
          KeyCode.S,
          new Vec3(0, 0, 1),
          KeyCode.A,
          new Vec3(-1, 0, 0),
          KeyCode.D,
          new Vec3(1, 0, 0),
          KeyCode.Q,
          new Vec3(0, -1, 0),
          KeyCode.E,
          new Vec3(0, 1, 0));

  private final ViewState state;
  private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
  private boolean active;
  private boolean fast;
  private long last;

  Flight(ViewState state) {
    this.state = state;
  }

  void setActive(boolean on) {
    active = on;
    if (!on) {
      stop();
    } else if (!held.isEmpty()) {
      takeOff();
    }
  }

  /** A key that was pressed for flying is no tool's shortcut, even after the button is let go. */
  void onKey(KeyEvent event) {
    fast = event.isShiftDown();
    if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
      held.remove(event.getCode());
    } else if (STEPS.containsKey(event.getCode()) && (active || held.contains(event.getCode()))) {
      if (held.add(event.getCode()) && held.size() == 1) {
        takeOff();
      }
      event.consume();
    }
  }

  void releaseAll() {
    held.clear();
  }

  private void takeOff() {
    last = System.nanoTime();
    start();
  }

  @Override
  public void handle(long pulse) {
    long now = System.nanoTime();
    double metres =
        Math.min((double) (now - last) / 1e9, 0.1)
            * Math.max(3, state.camera.distance() * 0.6)
            * (fast ? 3 : 1);
    last = now;
    Vector3d step = new Vector3d();
    held.forEach(key -> step.fma(metres, requireNonNull(STEPS.get(key)).toVector()));
    if (held.isEmpty()) {
      stop();
    } else {
      state.moveCamera(camera -> camera.fly(step));
    }
  }
}
