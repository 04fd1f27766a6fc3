package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.world.Owner;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** A Lua function that a timer, a call or an event will run, with whom it runs for. */
public final class Callback implements Owner {
  final LuaOwner owner;
  private final LuaValue function;

  /** Who answers for its errors. */
  private final int account;

  private boolean ended;

  Callback(LuaOwner owner, LuaValue function, int account) {
    this.owner = owner;
    this.function = function;
    this.account = account;
  }

  public LuaOwner owner() {
    return owner;
  }

  /** The newest version of its function. */
  public LuaValue function() {
    return owner.host.modules.current(function);
  }

  public void call(Varargs arguments) {
    call(function(), arguments);
  }

  /** Calls a wrapper of its function. An outsider's timer ends with its first error. */
  void call(LuaValue wrapper, Varargs arguments) {
    if (!run(account, wrapper, arguments) && account != CallGuard.OWN) {
      end();
    }
  }

  /** Calls a wrapper on the account of whoever has sent the call or the event. */
  public void handle(LuaValue wrapper) {
    run(CallGuard.OWN, wrapper, LuaValue.NONE);
  }

  private boolean run(int onAccount, LuaValue wrapper, Varargs arguments) {
    try {
      return owner.callFor(onAccount, wrapper, arguments);
    } catch (BadInput failure) {
      if (owner.context().isEvicted() || !owner.host.failedCode.note(function())) {
        throw failure;
      }
      ended = true;
      Message report = failure.report();
      owner.host.world.report(
          owner.placed(
              Message.warning(
                      report.text()
                          + "; this callback is from before its file was saved, and has been ended")
                  .at(report.file(), report.line())));
      return true;
    }
  }

  void end() {
    ended = true;
  }

  @Override
  public boolean isLive() {
    return !ended && owner.isLive();
  }

  @Override
  public boolean hasEnded() {
    return ended || owner.hasEnded();
  }

  @Override
  public void attempt(Runnable action) {
    owner.attempt(action);
  }
}
