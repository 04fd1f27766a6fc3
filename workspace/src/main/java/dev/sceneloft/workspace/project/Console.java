package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.document.Signal;
import dev.sceneloft.workspace.play.Latest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;

/** The messages of the editor and of its games. Any thread may add one. */
public final class Console {
  /** The oldest messages give way beyond this many. */
  public static final int CAPACITY = 10_000;

  /** Fires on the UI thread, once for any number of messages. */
  public final Signal changed = new Signal();

  private final Deque<Message> messages = new ArrayDeque<>();
  private final Map<Message.Level, Long> counts = new EnumMap<>(Message.Level.class);
  private final Latest<Boolean> news;

  Console(Executor ui) {
    news = new Latest<>(ui, _ -> changed.fire());
  }

  public synchronized void add(Message message) {
    if (messages.size() == CAPACITY) {
      dropOldest();
    }
    messages.add(message);
    counts.merge(message.level(), 1L, Long::sum);
    news.offer(true);
  }

  public synchronized void clear() {
    messages.clear();
    counts.clear();
    news.offer(true);
  }

  public synchronized List<Message> messages() {
    return List.copyOf(messages);
  }

  /** How many there have been since it was cleared. */
  public synchronized long count(Message.Level level) {
    return counts.getOrDefault(level, 0L);
  }

  /** A flood of logs must not wash away the error that explains it. */
  private void dropOldest() {
    Iterator<Message> oldest = messages.iterator();
    int kept = 0;
    while (oldest.next().level() == Message.Level.ERROR && kept < CAPACITY / 100) {
      kept++;
    }
    oldest.remove();
  }
}
