package dev.sceneloft.editor.shell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An arrangement of panels as it is stored: splits of parts, with rows of tabs at their ends. */
final class DockLayout {
  static final String TABS = "tabs";
  static final String PARTS = "parts";
  static final String SHARE = "share";
  static final String VERTICAL = "vertical";
  static final String SELECTED = "selected";

  private static final Fields DEFAULT =
      split(
          false,
          1,
          split(
              true,
              0.76,
              split(false, 0.68, tabs(0.237, "Hierarchy"), tabs(0.763, "Scene", "Game", "Script")),
              split(
                  false,
                  0.32,
                  tabs(0.6, "Assets", "History", "Changes", "Profiler"),
                  tabs(0.4, "Console", "Problems", "People"))),
          tabs(0.24, "Inspector"));

  private DockLayout() {}

  /**
   * A stored layout, changed no more than it takes to place each panel once. One that places none
   * gives way to the default.
   *
   * @param panels each panel's title, with that of the one whose tabs it joins if it is new
   */
  static Fields fit(Fields stored, Map<String, String> panels) {
    Set<String> unplaced = new LinkedHashSet<>(panels.keySet());
    Fields layout = stored.has(PARTS) ? prune(stored, unplaced) : null;
    if (layout == null) {
      layout = requireNonNull(prune(DEFAULT, unplaced));
    }
    for (String title : unplaced) {
      List<String> placed = titlesIn(layout).toList();
      String wanted = panels.getOrDefault(title, "");
      layout = withTab(layout, title, placed.contains(wanted) ? wanted : placed.getLast());
    }
    return layout;
  }

  static List<Fields> partsOf(Fields layout) {
    return requireNonNullElse(Value.itemsOf(layout.get(PARTS)), List.<Value>of()).stream()
        .filter(Fields.class::isInstance)
        .map(Fields.class::cast)
        .toList();
  }

  /** How much of its split each part has. */
  static DoubleStream sharesOf(List<Fields> parts) {
    return parts.stream().mapToDouble(part -> part.number(SHARE, 1.0 / parts.size()));
  }

  static Fields split(boolean vertical, double share, Fields... parts) {
    return Fields.of(VERTICAL, Value.of(vertical))
        .with(SHARE, Value.of(share))
        .with(PARTS, Value.list(List.of(parts)));
  }

  static Fields tabs(double share, String... titles) {
    return Fields.of(SHARE, Value.of(share)).with(TABS, Value.texts(List.of(titles)));
  }

  /** Keeps the tabs that it can take out of {@code unplaced}. Null if that leaves none. */
  private static @Nullable Fields prune(Fields layout, Set<String> unplaced) {
    if (!layout.has(PARTS)) {
      List<String> titles = layout.texts(TABS).stream().filter(unplaced::remove).toList();
      return titles.isEmpty() ? null : layout.with(TABS, Value.texts(titles));
    }
    List<Fields> parts = partsOf(layout);
    List<Fields> kept =
        parts.stream().flatMap(part -> Stream.ofNullable(prune(part, unplaced))).toList();
    return kept.isEmpty()
        ? null
        : layout.with(
            PARTS, Value.list(kept.size() == parts.size() ? kept : fillingTheSplit(kept)));
  }

  private static List<Fields> fillingTheSplit(List<Fields> parts) {
    double[] shares = sharesOf(parts).map(share -> Math.max(share, 0.01)).toArray();
    double total = Arrays.stream(shares).sum();
    return IntStream.range(0, parts.size())
        .mapToObj(i -> parts.get(i).with(SHARE, Value.of(Numbers.round(shares[i] / total, 3))))
        .toList();
  }

  private static Fields withTab(Fields layout, String title, String beside) {
    if (layout.has(PARTS)) {
      return layout.with(
          PARTS,
          Value.list(partsOf(layout).stream().map(part -> withTab(part, title, beside)).toList()));
    }
    List<String> titles = layout.texts(TABS);
    return titles.contains(beside)
        ? layout.with(TABS, Value.texts(Stream.concat(titles.stream(), Stream.of(title)).toList()))
        : layout;
  }

  private static Stream<String> titlesIn(Fields layout) {
    return layout.has(PARTS)
        ? partsOf(layout).stream().flatMap(DockLayout::titlesIn)
        : layout.texts(TABS).stream();
  }
}
