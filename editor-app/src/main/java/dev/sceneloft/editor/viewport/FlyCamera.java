package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.platform.Keyboard;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.command.Keymap;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.joml.Vector3d;

/** Flies the camera with the keys while the right button is held. It runs only while it moves. */
final class FlyCamera extends AnimationTimer {
  private static final List<Way> WAYS =
      List.of(
          new Way("Forward", KeyCode.W, new Vec3(0, 0, -1)),
              new Way("Back", KeyCode.S, new Vec3(0, 0, 1)),
          new Way("Left", KeyCode.A, new Vec3(-1, 0, 0)),
              new Way("Right", KeyCode.D, new Vec3(1, 0, 0)),
          new Way("Down", KeyCode.Q, new Vec3(0, -1, 0)),
              new Way("Up", KeyCode.E, new Vec3(0, 1, 0)));

  private record Way(String name, KeyCode position, Vec3 step) {
    String id() {
      return "fly." + name.toLowerCase(Locale.ROOT);
    }
  }

  private final Keymap keymap;
  private final Keyboard keyboard;
  private final ViewState state;
  private final Map<KeyCode, Way> held = new EnumMap<>(KeyCode.class);
  private boolean active;
  private boolean fast;
  private boolean flown;
  private long last;

  FlyCamera(Context context, ViewState state) {
    keymap = context.commands().keymap();
    keyboard = context.input().keyboard();
    WAYS.forEach(way ->
        keymap.add(
            new Keymap.Binding(way.id(), "Fly " + way.name(), Keyboard.keyAt(way.position()))));
    keyboard.onRelease(held::remove);
    this.state = state;
  }

  /** The keys to fly forward, left, back and right with, as they are labelled. */
  static String keysText(CommandControls controls) {
    return Stream.of(0, 2, 1, 3)
        .map(way -> controls.keyText(WAYS.get(way).id()))
        .collect(Collectors.joining(" "));
  }

  void setActive(boolean on) {
    active = on;
    flown = false;
    if (!on) {
      stop();
    } else if (!held.isEmpty()) {
      takeOff();
    }
  }

  /** A key that was pressed for flying is no tool's shortcut, even after the button is let go. */
  void onKey(KeyEvent event) {
    fast = event.isShiftDown();
    KeyCode position = keyboard.positionOf(event);
    Way way =
        WAYS.stream()
            .filter(
                each -> keyboard.positionOf(keymap.keyOf(each.id())).equals(Optional.of(position)))
            .findFirst()
            .orElse(null);
    if (way != null
        && event.getEventType().equals(KeyEvent.KEY_PRESSED)
        && (active || held.containsKey(position))) {
      if (held.put(position, way) == null && held.size() == 1) {
        takeOff();
      }
      event.consume();
    }
  }

  void releaseAll() {
    held.clear();
  }

  /** Whether a key has moved the camera since the right button was pressed. */
  boolean hasFlown() {
    return flown;
  }

  private void takeOff() {
    flown = true;
    last = System.nanoTime();
    start();
  }

  @Override
  public void handle(long pulse) {
    long now = System.nanoTime();
    double metres =
        Math.min((double) (now - last) / 1e9, 0.1)
            * Math.max(3, state.camera().distance() * 0.6)
            * (fast ? 3 : 1);
    last = now;
    Vector3d step = new Vector3d();
    held.values().forEach(way -> step.fma(metres, way.step().toVector()));
    if (held.isEmpty()) {
      stop();
    } else {
      state.moveCamera(camera -> camera.fly(step));
    }
  }
}
