package dev.sceneloft.workspace.console;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.task.Latest;
import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The messages of the editor and of its games. Any thread may add one. */
public final class Console {
  /** The oldest lines give way beyond this many. */
  public static final int CAPACITY = 10_000;

  private static final int MAX_TEXT_LENGTH = 4000;

  /** Fires on the UI thread, once for any number of messages. */
  public final Signal changed = new Signal();

  private final Deque<Line> logs = new ArrayDeque<>();

  /** Kept apart, because a flood of logs must not wash away the error that explains it. */
  private final Deque<Line> errors = new ArrayDeque<>();

  private final long[] counts = new long[Message.Level.values().length];
  private final Latest<Boolean> news;
  private long added;

  /**
   * A message, and how many times in a row it came.
   *
   * @param number its place in the order of all lines
   */
  public record Line(long number, Message message, long count) {}

  public Console(Executor ui) {
    news = new Latest<>(ui, _ -> changed.fire());
  }

  public synchronized void add(Message whole) {
    Message message =
        whole.text().length() <= MAX_TEXT_LENGTH
            ? whole
            : new Message(
                whole.level(),
                whole.text().substring(0, MAX_TEXT_LENGTH) + "…",
                whole.file(),
                whole.line(),
                whole.nodeId(),
                whole.nodeName());
    Deque<Line> lines = message.level() == Message.Level.ERROR ? errors : logs;
    Line last = lines.peekLast();
    if (last != null && last.number() == added && last.message().equals(message)) {
      lines.add(new Line(added, message, lines.removeLast().count() + 1));
    } else {
      lines.add(new Line(++added, message, 1));
    }
    if (logs.size() + errors.size() > CAPACITY) {
      (errors.size() > CAPACITY / 2 ? errors : logs).remove();
    }
    counts[message.level().ordinal()]++;
    news.offer(true);
  }

  public synchronized void clear() {
    logs.clear();
    errors.clear();
    Arrays.fill(counts, 0);
    news.offer(true);
  }

  /**
   * The lines that pass a test, oldest first.
   *
   * @param collapse whether all that say the same at the same place count as one, in a row or not
   */
  public List<Line> lines(Predicate<Message> wanted, boolean collapse) {
    List<Line> lines;
    synchronized (this) {
      lines = new ArrayList<>(logs);
      lines.addAll(errors);
    }
    lines.removeIf(line -> !wanted.test(line.message()));
    lines.sort(Comparator.comparingLong(Line::number));
    return !collapse
        ? lines
        : List.copyOf(
            lines.stream()
                .collect(
                    Collectors.toMap(
                        line -> line.message().on("", ""),
                        line -> line,
                        (first, next) ->
                            new Line(first.number(), first.message(), first.count() + next.count()),
                        LinkedHashMap::new))
                .values());
  }

  public List<Message> messages() {
    return lines(_ -> true, false).stream().map(Line::message).toList();
  }

  /** How many there have been since it was cleared. */
  public synchronized long count(Message.Level level) {
    return counts[level.ordinal()];
  }
}
