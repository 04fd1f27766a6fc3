package dev.sceneloft.runtime.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a behaviour may touch, which decides whether it can run beside others. An isolated one
 * writes only its own node's transform and components, and reads other nodes only through wires.
 *
 * @param whySerial why the behaviour is not isolated, or null if it is
 * @param writesNode whether it writes its own node
 * @param usesWorldSpace whether it reads the transforms of ancestors, its targets' too
 */
public record Reach(
    @Nullable String whySerial, boolean writesNode, boolean usesWorldSpace, List<Wire> wires) {
  static final Reach UNKNOWN = serial("it is written in Java and does not state its reach");

  public static Reach serial(String why) {
    return new Reach(why, true, true, List.of());
  }

  public boolean isIsolated() {
    return whySerial == null;
  }

  public Reach through(List<Wire> newWires) {
    return new Reach(whySerial, writesNode, usesWorldSpace, newWires);
  }
}
