package dev.sceneloft.editor.platform;

import dev.sceneloft.runtime.script.Callback;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Stands in for a system's libraries, and notes both what they are asked and what is heard. */
final class FakeSystem implements NativeCalls, NativeInput.Listener {
  final Map<String, ToLongFunction<long[]>> functions = new HashMap<>();
  final List<String> heard = new ArrayList<>();
  Callback callback;

  @Override
  public long call(String function, long... arguments) {
    return functions.getOrDefault(function, _ -> 0).applyAsLong(arguments);
  }

  @Override
  public double callForDouble(String function, long... arguments) {
    return (double) call(function, arguments);
  }

  @Override
  public void callWithPoint(String function, double x, double y) {
    call(function, (long) x, (long) y);
  }

  @Override
  public long addressOf(String symbol) {
    return call(symbol);
  }

  @Override
  public long addressOf(Callback given) {
    callback = given;
    return 1;
  }

  @Override
  public void pressed(NativeInput.KeyPress press) {
    heard.add(
        "+"
            + press.position()
            + (press.altGraph() ? " AltGr" : "")
            + (press.falseControl() ? " false Ctrl" : ""));
  }

  @Override
  public void pressedUnseen() {
    heard.add("unseen");
  }

  @Override
  public void composed(String text) {
    heard.add(text);
  }

  @Override
  public void released(int code) {
    heard.add("-" + code);
  }

  @Override
  public void moved(double right, double down) {
    heard.add("moved " + right + " " + down);
  }
}
