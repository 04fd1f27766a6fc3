package dev.sceneloft.workspace.command;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The order of the items in a menu or a toolbar, in numbered sections. */
public final class Sections<T> {
  /** The section for what states none. It comes after those that are counted from 0. */
  public static final int PLUGINS = 50;

  private final SortedMap<Integer, List<Entry<T>>> sections = new TreeMap<>();

  private record Entry<T>(String id, T item) {}

  /** Puts an item in front of the one with the id {@code before}, or else last in its section. */
  public void add(String id, T item, int section, @Nullable String before) {
    List<Entry<T>> entries = sections.computeIfAbsent(section, _ -> new ArrayList<>());
    int index = entries.stream().map(Entry::id).toList().indexOf(requireNonNullElse(before, ""));
    entries.add(index < 0 ? entries.size() : index, new Entry<>(id, item));
  }

  /** The items in order, with a separator between two sections. */
  public <R> List<R> layOut(Function<T, R> view, Supplier<R> separator) {
    List<R> all = new ArrayList<>();
    for (List<Entry<T>> entries : sections.values()) {
      if (!all.isEmpty()) {
        all.add(separator.get());
      }
      entries.forEach(entry -> all.add(view.apply(entry.item())));
    }
    return all;
  }
}
