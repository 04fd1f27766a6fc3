package dev.sceneloft.workspace.assets;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.function.Predicate.not;

import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.rewrite.PathMove;
import dev.sceneloft.workspace.task.Signal;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the Assets panel shows and has selected, with no window. */
public final class AssetBrowser {
  /** Fires when the open folder, what is shown or the selection has changed. */
  public final Signal changed = new Signal();

  /** Fires when the {@link #lead} should be scrolled to. */
  public final Signal revealed = new Signal();

  private final Predicate<String> isMadeBySaving;
  private Assets.@Nullable Listing listing;

  /** The folders and then the files, each by path in any letter case. */
  private List<Asset> all = List.of();

  private String folder = "";
  private @Nullable Predicate<String> search;
  private @Nullable Predicate<String> kinds;
  private List<Asset> shown = List.of();
  private Set<Asset> selected = new HashSet<>();
  private @Nullable Asset lead;

  /** Where a range starts. */
  private @Nullable Asset anchor;

  /** What is to be selected once it has been listed. */
  private List<String> awaited = List.of();

  /** A file that a save makes, as a terrain's, is not taken for one that the user has just made. */
  public AssetBrowser(Predicate<String> isMadeBySaving) {
    this.isMadeBySaving = isMadeBySaving;
  }

  public String folder() {
    return folder;
  }

  /** The same list until it changes. */
  public List<Asset> shown() {
    return shown;
  }

  /** Whether it shows what a search or a filter has found, and not one folder. */
  public boolean isFiltered() {
    return search != null || kinds != null;
  }

  /** In the order shown. What is not shown is never selected. */
  public List<Asset> selected() {
    return selected.isEmpty() ? List.of() : shown.stream().filter(selected::contains).toList();
  }

  public boolean isSelected(Asset asset) {
    return selected.contains(asset);
  }

  /** The one that the arrow keys move from, or null. */
  public @Nullable Asset lead() {
    return lead;
  }

  public void open(String path) {
    folder = path;
    filter();
  }

  /** Shows the paths that match, from the whole project; or, with null, the open folder again. */
  public void search(@Nullable Predicate<String> paths) {
    search = paths;
    filter();
  }

  /** Shows only such files, from the open folder and all below it; or, with null, everything. */
  public void showOnly(@Nullable Predicate<String> files) {
    kinds = files;
    filter();
  }

  public void select(List<Asset> assets) {
    selected = new HashSet<>(assets);
    anchor = assets.isEmpty() ? null : assets.getFirst();
    lead = anchor;
    changed.fire();
  }

  public void toggle(Asset asset) {
    if (!selected.remove(asset)) {
      selected.add(asset);
    }
    anchor = asset;
    lead = asset;
    changed.fire();
  }

  /** Selects from the one that was last clicked on its own, up to this one. */
  public void extendTo(Asset asset) {
    anchor = requireNonNullElse(anchor, asset);
    int from = shown.indexOf(anchor);
    int to = shown.indexOf(asset);
    selected = new HashSet<>(shown.subList(Math.min(from, to), Math.max(from, to) + 1));
    lead = asset;
    changed.fire();
  }

  /** Moves the lead on by some places, as far as there are any. */
  public void step(int places, boolean extend) {
    if (!shown.isEmpty()) {
      long wanted = lead == null ? 0 : (long) shown.indexOf(lead) + places;
      Asset next = shown.get(Math.clamp(wanted, 0, shown.size() - 1));
      if (extend) {
        extendTo(next);
      } else {
        select(List.of(next));
      }
      revealed.fire();
    }
  }

  /** Opens the folder that an asset is in, and selects it there. */
  public void reveal(Asset asset) {
    open(Ids.owner(asset.path()));
    selectShown(Set.of(asset.path()));
  }

  /** Selects files that have just been made, when the next listing has them. */
  public void selectWhenListed(List<String> paths) {
    awaited = selectShown(Set.copyOf(paths)) ? List.of() : paths;
  }

  /** Takes in the files as they are now. */
  public void update(Assets.Listing next) {
    Assets.Listing before = listing;
    boolean isFirst = all.isEmpty();
    listing = next;
    if (next.files().isEmpty() || (!isFirst && next.hasPathsOf(requireNonNull(before)))) {
      return;
    }
    List<Asset> earlier = all;
    all =
        Stream.concat(sorted(next.folders(), true), sorted(next.files().keySet(), false)).toList();
    Set<Asset> known = new HashSet<>(earlier);
    List<Asset> arrived = isFirst ? List.of() : all.stream().filter(not(known::contains)).toList();
    boolean anyLeft = earlier.size() + arrived.size() > all.size();
    Asset news = newsAmong(arrived, anyLeft);
    if (!folder.isEmpty() && !next.folders().contains(folder)) {
      folder = news != null && news.isFolder() ? news.path() : nearestIn(next.folders());
    }
    filter();
    List<String> wanted = awaited;
    awaited = List.of();
    // A file that has just been made or renamed is the one that the user is working with.
    if (!selectShown(Set.copyOf(wanted))
        && news != null
        && !selectShown(Set.of(news.path()))
        && !anyLeft
        && !isFiltered()) {
      reveal(news);
    }
  }

  private @Nullable Asset newsAmong(List<Asset> arrived, boolean anyLeft) {
    List<Asset> files =
        arrived.stream()
            .filter(asset -> !asset.isFolder() && !isMadeBySaving.test(asset.path()))
            .toList();
    if (files.size() == 1 && !anyLeft) {
      return files.getFirst();
    }
    boolean isOne = PathMove.outermost(Asset.pathsOf(arrived)).size() == 1;
    boolean bySaving = !anyLeft && files.isEmpty() && !arrived.stream().allMatch(Asset::isFolder);
    return isOne && !bySaving ? arrived.getFirst() : null;
  }

  private String nearestIn(List<String> folders) {
    return Stream.iterate(folder, Ids::owner)
        .filter(path -> path.isEmpty() || folders.contains(path))
        .findFirst()
        .orElseThrow();
  }

  private boolean selectShown(Set<String> paths) {
    List<Asset> found = shown.stream().filter(asset -> paths.contains(asset.path())).toList();
    if (!found.isEmpty()) {
      select(found);
      revealed.fire();
    }
    return !found.isEmpty();
  }

  private static Stream<Asset> sorted(Collection<String> paths, boolean areFolders) {
    return paths.stream()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .map(path -> new Asset(path, areFolders));
  }

  private void filter() {
    String inside = folder.isEmpty() ? "" : folder + "/";
    List<Asset> next = all.stream().filter(asset -> isShown(asset, inside)).toList();
    if (!next.equals(shown)) {
      shown = next;
      selected =
          next.stream().filter(selected::contains).collect(Collectors.toCollection(HashSet::new));
      lead = selected.contains(lead) ? lead : null;
      anchor = selected.contains(anchor) ? anchor : lead;
    }
    changed.fire();
  }

  private boolean isShown(Asset asset, String inside) {
    String path = asset.path();
    boolean isInReach = search != null ? search.test(path) : path.startsWith(inside);
    return isInReach
        && (kinds != null
            ? !asset.isFolder() && kinds.test(path)
            : search != null || path.indexOf('/', inside.length()) < 0);
  }
}
