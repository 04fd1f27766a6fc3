package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.problem.Message;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;

/** A Lua error that knows where it was raised. */
public final class ScriptError extends LuaError {
  private static final Pattern PLACED = Pattern.compile("(?s)([^:\\n]+\\.lua):(\\d{1,9}): (.*)");

  private final transient LuaValue value;
  private final transient Message place;

  ScriptError(LuaValue value, Message place) {
    super("");
    this.value = value;
    this.place = place;
  }

  /** The error that {@code error(value)} would raise with no place added. */
  static ScriptError plain(LuaValue value) {
    return new ScriptError(value, Interpreter.current().here(Message.error(""), 1));
  }

  @Override
  public LuaValue getMessageObject() {
    return value;
  }

  @Override
  public String getMessage() {
    return value.isstring() ? value.tojstring() : "error with a " + value.typename() + " value";
  }

  /** The error for the console. A place in its text wins, since it may have been raised again. */
  Message report() {
    boolean spellsItself = !value.metatag(LuaValue.TOSTRING).isnil();
    String text = spellsItself ? BaseFunctions.tostring(value).tojstring() : getMessage();
    Matcher placed = PLACED.matcher(text);
    return placed.matches()
        ? Message.error(placed.group(3)).at(placed.group(1), Integer.parseInt(placed.group(2)))
        : Message.error(text).at(place.file(), place.line());
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
