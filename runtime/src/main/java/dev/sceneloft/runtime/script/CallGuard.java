package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.problem.Message;
import org.luaj.vm2.LuaValue;

/**
 * Decides who answers for an error when code runs at an outsider's request, such as a network
 * client's, who must not be able to stop a script. Each outsider is an account, by number.
 */
public interface CallGuard {
  /** The account of the game's own code. */
  int OWN = 0;

  /** The account that the running code is on. The callbacks that it makes stay on it. */
  int account();

  /** Whether an outsider has answered for a failure, so that the script goes on. */
  boolean excuses(LuaOwner owner, int account, LuaValue function, Message failure);
}
