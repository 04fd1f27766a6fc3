package dev.sceneloft.workspace.task;

import java.util.concurrent.CancellationException;

/** How far some long work has come. Any thread may read it, or ask for the work to stop. */
public final class Progress {
  private volatile double fraction = -1;
  private volatile boolean cancelled;

  /** Notes how much is done, and ends the work here if it has been cancelled. */
  public void report(int done, int total) {
    if (cancelled) {
      throw new CancellationException();
    }
    fraction = (double) done / total;
  }

  /** From 0 to 1, or -1 if it is not known. */
  public double fraction() {
    return fraction;
  }

  public void cancel() {
    cancelled = true;
  }
}
