package dev.sceneloft.workspace.simulation;

import java.io.IOException;

/** One kind of step, and how often it is taken. */
record Move(String name, int weight, Action action) {
  @FunctionalInterface
  interface Action {
    void run() throws IOException, InterruptedException;
  }
}
