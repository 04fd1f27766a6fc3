package dev.sceneloft.runtime.lua;

import org.luaj.vm2.lib.DebugLib;

/**
 * Puts a cache line before the fields of an {@link Interpreter}. Every hook writes to those, which
 * slows any other thread that uses an object on the same line.
 */
abstract class Padded extends DebugLib {
  int p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15;
}
