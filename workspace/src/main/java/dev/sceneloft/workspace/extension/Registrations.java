package dev.sceneloft.workspace.extension;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** Registrations that are closed together, the last one first. */
public final class Registrations implements Registration {
  private final Deque<Registration> open = new ArrayDeque<>();

  private Registrations() {}

  /** Collects what {@code register} adds. If that fails halfway, nothing of it stays. */
  public static Registrations collect(Consumer<Registrations> register) {
    Registrations all = new Registrations();
    try {
      register.accept(all);
    } catch (RuntimeException failure) {
      all.close();
      throw failure;
    }
    return all;
  }

  /** Returns the registration, which may also be closed on its own. */
  public Registration add(Registration registration) {
    open.push(registration);
    return registration;
  }

  @Override
  public void close() {
    while (!open.isEmpty()) {
      open.pop().close();
    }
  }
}
