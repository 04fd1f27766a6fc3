package dev.sceneloft.workspace.task;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells its listeners that something has changed; they look for themselves at what. */
public final class Signal {
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  public void listen(Runnable listener) {
    listeners.add(listener);
  }

  public void unlisten(Runnable listener) {
    listeners.remove(listener);
  }

  public void fire() {
    listeners.forEach(Runnable::run);
  }
}
