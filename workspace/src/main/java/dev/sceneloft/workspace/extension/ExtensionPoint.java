package dev.sceneloft.workspace.extension;

import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A list that plugins add to. Change it on the UI thread; any thread may read it. */
public final class ExtensionPoint<T> {
  public final Signal changed = new Signal();

  private final List<Entry<T>> entries = new ArrayList<>();
  private final List<Function<T, Registration>> followers = new ArrayList<>();
  private volatile List<T> items = List.of();

  /** {@code derived} is what the followers have made of the item. */
  private record Entry<T>(T item, Registrations derived) {}

  public Registration add(T item) {
    Entry<T> entry =
        new Entry<>(
            item,
            Registrations.collect(
                derived -> followers.forEach(follower -> derived.add(follower.apply(item)))));
    entries.add(entry);
    publish();
    return () -> {
      if (entries.remove(entry)) {
        entry.derived().close();
        publish();
      }
    };
  }

  /** An immutable list, in the order of registration. */
  public List<T> all() {
    return items;
  }

  /** Registers something else for each item, present or future, for as long as the item stays. */
  public void follow(Function<T, Registration> follower) {
    followers.add(follower);
    entries.forEach(entry -> entry.derived().add(follower.apply(entry.item())));
  }

  private void publish() {
    items = entries.stream().map(Entry::item).toList();
    changed.fire();
  }
}
