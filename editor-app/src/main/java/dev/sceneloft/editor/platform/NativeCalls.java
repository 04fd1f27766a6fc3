package dev.sceneloft.editor.platform;

import java.lang.foreign.MemorySegment;

/**
 * A system's C functions, by name. On the 64-bit processors that we run on, integers and pointers
 * are passed alike, so all are longs here; cast a narrower result before using it.
 */
interface NativeCalls {
  /** A function for the system to call. It may be given fewer arguments than it names. */
  interface Callback {
    long call(long first, long second, long third);
  }

  long call(String function, long... arguments);

  double callForDouble(String function, long... arguments);

  void callWithPoint(String function, double x, double y);

  long addressOf(String symbol);

  /** An address that stays valid until the process ends. */
  long addressOf(Callback callback);

  @SuppressWarnings("restricted")
  static MemorySegment memory(long address, long size) {
    return MemorySegment.ofAddress(address).reinterpret(size);
  }
}
