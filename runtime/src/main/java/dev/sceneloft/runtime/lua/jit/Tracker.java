package dev.sceneloft.runtime.lua.jit;

/** Follows compiled code, to place its errors and to stop it. */
public interface Tracker {
  /** Called before whatever may fail, call, return or loop. It throws to end the script. */
  void at(int pc);
}
