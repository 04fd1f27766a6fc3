package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.Keymap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.scene.input.KeyEvent;
import org.joml.Vector3d;

/** Flies the camera with the keys while the right button is held. It runs only while it moves. */
final class FlyCamera extends AnimationTimer {
  private static final List<Way> WAYS =
      List.of(
          new Way("Forward", "W", new Vec3(0, 0, -1)), new Way("Back", "S", new Vec3(0, 0, 1)),
          new Way("Left", "A", new Vec3(-1, 0, 0)), new Way("Right", "D", new Vec3(1, 0, 0)),
          new Way("Down", "Q", new Vec3(0, -1, 0)), new Way("Up", "E", new Vec3(0, 1, 0)));

  private record Way(String name, String key, Vec3 step) {
    String id() {
      return "fly." + name.toLowerCase(Locale.ROOT);
    }
  }

  private final Keymap keymap;
  private final ViewState state;
  private final Set<Way> held = new HashSet<>();
  private boolean active;
  private boolean fast;
  private long last;

  FlyCamera(Commands commands, ViewState state) {
    keymap = commands.keymap();
    WAYS.forEach(way -> keymap.add(new Keymap.Binding(way.id(), "Fly " + way.name(), way.key())));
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
    Way way =
        WAYS.stream()
            .filter(each -> keymap.keyOf(each.id()).equals(event.getCode().getName()))
            .findFirst()
            .orElse(null);
    if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
      held.remove(way);
    } else if (way != null && (active || held.contains(way))) {
      if (held.add(way) && held.size() == 1) {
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
            * Math.max(3, state.camera().distance() * 0.6)
            * (fast ? 3 : 1);
    last = now;
    Vector3d step = new Vector3d();
    held.forEach(way -> step.fma(metres, way.step().toVector()));
    if (held.isEmpty()) {
      stop();
    } else {
      state.moveCamera(camera -> camera.fly(step));
    }
  }
}
