package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Args;
import dev.sceneloft.runtime.lua.Native;
import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.world.Timers;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Timers and the {@code game} table. */
final class TimeApi {
  static final Members<TimerHandle> TIMER = timer();

  private static final Map<String, DoubleUnaryOperator> CURVES =
      new TreeMap<>(
          Map.of(
              "linear",
              t -> t,
              "in",
              t -> t * t,
              "out",
              t -> t * (2 - t),
              "inOut",
              t -> t * t * (3 - 2 * t)));

  private TimeApi() {}

  /** What {@code after}, {@code every} and {@code tween} return. */
  static final class TimerHandle extends Userdata {
    private final Timers.Timer timer;

    TimerHandle(Timers.Timer timer) {
      this.timer = timer;
    }

    @Override
    public LuaValue get(LuaValue key) {
      return TIMER.get(this, key);
    }

    @Override
    public void set(LuaValue key, LuaValue value) {
      TIMER.set(this, key, value);
    }

    @Override
    public String tojstring() {
      return "timer";
    }
  }

  static void declare(Members<LuaHost> api) {
    api.function(
        "after(seconds: number, callback: function): Timer",
        "Calls a function once, later.",
        Access.LOCAL,
        (host, arguments) -> {
          double seconds = Args.number(arguments, 1);
          Callback callback = host.callback(Args.function(arguments, 2));
          return new TimerHandle(
              host.world
                  .timers()
                  .after(
                      callback,
                      seconds,
                      () -> callback.owner.record(() -> callback.call(LuaValue.NONE))));
        });
    api.function(
        "every(seconds: number, callback: function): Timer",
        "Calls a function once for each period that passes.",
        Access.LOCAL,
        (host, arguments) -> {
          double seconds = Args.number(arguments, 1);
          Callback callback = host.callback(Args.function(arguments, 2));
          return new TimerHandle(
              host.world.timers().every(callback, seconds, () -> callback.call(LuaValue.NONE)));
        });
    api.function(
        "tween(seconds: number, callback: function, curve?: string|function): Timer",
        "Calls a function each frame with a value from 0 to exactly 1. The curve is `linear`, `in`, `out`, `inOut` or a function.",
        Access.LOCAL,
        TimeApi::tween);
  }

  static Members<LuaHost> game() {
    Members<LuaHost> game = Members.ofTable("game", "The running game.");
    game.field(
        "timeScale: number",
        "How fast game time runs, from the next frame on. 0 freezes it.",
        Access.SHARED,
        host -> LuaValue.valueOf(host.world.timeScale()),
        (host, value) -> host.world.setTimeScale(LuaValues.number(value)));
    game.action(
        "quit()", "Ends the game after this frame.", Access.SHARED, (host, _) -> host.world.quit());
    return game;
  }

  private static Members<TimerHandle> timer() {
    Members<TimerHandle> type =
        Members.ofType(
            "Timer",
            "A pending callback. It waits while its script sleeps, and ends with it. One that a module's top level starts lasts the game.",
            TimerHandle.class);
    type.action("cancel()", "Stops it.", Access.LOCAL, (handle, _) -> handle.timer.cancel());
    return type;
  }

  private static Varargs tween(LuaHost host, Varargs arguments) {
    Callback callback = host.callback(Args.function(arguments, 2));
    DoubleUnaryOperator curve = curve(arguments);
    Native step =
        new Native(
            "tween",
            progress -> {
              double t = progress.todouble(1);
              return callback.function().call(LuaValue.valueOf(t < 1 ? curve.applyAsDouble(t) : 1));
            });
    return new TimerHandle(
        host.world
            .timers()
            .tween(
                callback,
                Args.number(arguments, 1),
                t -> callback.call(step, LuaValue.valueOf(t))));
  }

  private static DoubleUnaryOperator curve(Varargs arguments) {
    LuaValue given = arguments.arg(3);
    if (given.isfunction()) {
      return t -> LuaValues.number(given.call(LuaValue.valueOf(t)));
    }
    DoubleUnaryOperator named = CURVES.get(given.isnil() ? "linear" : Args.text(arguments, 3));
    if (named == null) {
      throw BadInput.unknown("curve", given.tojstring(), CURVES.keySet());
    }
    return named;
  }
}
