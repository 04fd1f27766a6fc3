package dev.sceneloft.runtime.world;

/** What a timer or a listener runs for: a behaviour, or something that lasts the whole game. */
public interface Owner {
  /** False while it sleeps or has failed, when its callbacks wait. */
  boolean isLive();

  /** Whether it can never run again, so that its callbacks are dropped. */
  boolean hasEnded();

  /** Runs code on its behalf: an exception stops it, and is reported. */
  void attempt(Runnable action);
}
