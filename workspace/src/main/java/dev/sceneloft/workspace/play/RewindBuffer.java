package dev.sceneloft.workspace.play;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * The last ten seconds of a game, as snapshots that share what did not change. Where so much
 * changes that every frame would not fit the cap, it keeps fewer frames, evenly spaced.
 */
final class RewindBuffer {
  static final double SECONDS = 10;

  private final long cap;
  private final Deque<Moment> moments = new ArrayDeque<>();
  private long bytes;
  private double clock;
  private double due;

  private record Moment(GameFrame frame, double clock, long bytes) {}

  /** {@code cap} is in bytes. */
  RewindBuffer(long cap) {
    this.cap = cap;
  }

  /** Offers the frame that follows the last by so many seconds. */
  synchronized void add(GameFrame frame, double seconds) {
    clock += seconds;
    if (clock >= due) {
      long cost =
          moments.isEmpty()
              ? 0
              : frame.tree().bytesBeyond(moments.getLast().frame().tree())
                  + 100L * frame.strokes().size();
      moments.add(new Moment(frame, clock, cost));
      bytes += cost;
      due = clock + SECONDS * (double) cost / (double) cap;
    }
    while (moments.size() > 1 && (bytes > cap || clock - moments.getFirst().clock() > SECONDS)) {
      bytes -= moments.removeFirst().bytes();
    }
  }

  /** Oldest first. */
  synchronized List<GameFrame> frames() {
    return moments.stream().map(Moment::frame).toList();
  }
}
