package dev.sceneloft.runtime.link;

import java.time.Duration;

/**
 * What a peer may send. It can save up a few seconds of each rate for a burst.
 *
 * @param frameBytes the size of one message
 * @param silence how long it may send nothing, not even the heartbeat that each link has
 */
public record RateLimit(int frameBytes, int messagesASecond, int bytesASecond, Duration silence) {
  private static final Duration SILENCE = Duration.ofSeconds(10);

  /** For one who has not said who they are. */
  public static final RateLimit UNIDENTIFIED = new RateLimit(4 << 10, 5, 16 << 10, SILENCE);

  /** For a game's client. */
  public static final RateLimit PLAYER = new RateLimit(256 << 10, 500, 2 << 20, SILENCE);

  /** For a host, and for one who was invited to edit. */
  public static final RateLimit TRUSTED = new RateLimit(64 << 20, 2000, 64 << 20, SILENCE);

  static final int BURST_SECONDS = 5;
}
