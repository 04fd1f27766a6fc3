package dev.sceneloft.workspace.task;

import dev.sceneloft.runtime.system.Os;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandleProxies;
import java.util.function.IntConsumer;

/**
 * Lets typing and dragging go before background work, such as a software renderer that would take
 * every core.
 */
public final class LowPriority {
  private static final int NICENESS = 8;

  private LowPriority() {}

  /** Lowers this thread's priority, and that of the threads that it starts later. */
  @SuppressWarnings("restricted") // The launchers enable native access.
  public static void giveWay() {
    // Only on Linux does each thread have a niceness of its own.
    if (Os.CURRENT == Os.LINUX) {
      Linker linker = Linker.nativeLinker();
      MethodHandleProxies.asInterfaceInstance(
              IntConsumer.class,
              linker.downcallHandle(
                  linker.defaultLookup().findOrThrow("nice"),
                  FunctionDescriptor.ofVoid(ValueLayout.JAVA_INT)))
          .accept(NICENESS);
    }
  }
}
