package dev.sceneloft.workspace.assets;

import dev.sceneloft.runtime.asset.FileNames;
import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.TempFiles;
import dev.sceneloft.runtime.asset.Transaction;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.console.Console;
import dev.sceneloft.workspace.document.Stored;
import dev.sceneloft.workspace.edit.Defaults;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.FolderWatcher;
import dev.sceneloft.workspace.task.Signal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The project's files, and what is known of its scripts, as last read from disk. */
public final class Assets implements AutoCloseable {
  public final Signal changed = new Signal();

  /** Fires at each {@link #refresh}, for those who read more from the disk than this does. */
  public final Signal refreshing = new Signal();

  private final CurrentProject currentProject;
  private final Background background;
  private final Console console;
  private final FolderWatcher watcher;

  private final Map<String, Stored<ScriptInfo>> scripts = new ConcurrentHashMap<>();
  private final List<Consumer<List<String>>> changeListeners = new ArrayList<>();
  private final Set<String> reading = new HashSet<>();
  private final AtomicBoolean queued = new AtomicBoolean();
  private final AtomicBoolean swept = new AtomicBoolean();
  private Listing listing = new Listing(List.of(), new TreeMap<>());

  /** The files thread's own last listing. It does the comparing, which is slow for many files. */
  private Listing listed = listing;

  /** A listing, and the files that have appeared, changed or gone since the one before. */
  private record Look(Listing listing, List<String> touched) {}

  /** The folders, and each file with its stamp. */
  public record Listing(List<String> folders, SortedMap<String, FileStamp> files) {
    boolean hasPathsOf(Listing other) {
      return equals(other)
          || (folders.equals(other.folders) && files.keySet().equals(other.files.keySet()));
    }
  }

  public Assets(
      CurrentProject currentProject, Background background, Console console, Executor ui) {
    this.currentProject = currentProject;
    this.background = background;
    this.console = console;
    watcher = new FolderWatcher(name -> !name.startsWith("."), () -> ui.execute(this::refresh));
  }

  /** The listener gets the paths of files that have appeared, changed or gone. */
  public void onFilesChanged(Consumer<List<String>> listener) {
    changeListeners.add(listener);
  }

  /** The fields of components, and of the scripts that have been read. */
  public Defaults defaults() {
    return new Defaults(
        currentProject.get().registry(),
        path -> Optional.ofNullable(script(path)).map(ScriptInfo::params).orElse(null));
  }

  public List<String> folders() {
    return listing.folders();
  }

  public List<String> files(String suffix) {
    return listing.files().keySet().stream().filter(path -> path.endsWith(suffix)).toList();
  }

  public Listing listing() {
    return listing;
  }

  /** A script's params and problems; null until it has been read, when {@link #changed} fires. */
  public @Nullable ScriptInfo script(String path) {
    Stored<ScriptInfo> known = scripts.get(path);
    if (known == null) {
      read(path);
    }
    return known == null ? null : known.content();
  }

  /** As {@link #script}, for a thread that can wait for the file to be read. */
  public ScriptInfo inspect(String path) {
    FileStamp stamp = FileStamp.of(currentProject.get(), path);
    return scripts
        .compute(
            path,
            (_, known) ->
                known != null && known.stamp().equals(stamp)
                    ? known
                    : new Stored<>(ScriptInfo.inspect(currentProject.get(), path), stamp))
        .content();
  }

  /** Looks at the disk again. */
  public void refresh() {
    refreshing.fire();
    if (!queued.getAndSet(true)) {
      background.run("Reading the project", this::list, this::show);
    }
  }

  private Look list() {
    queued.set(false);
    Project project = currentProject.get();
    tidyUp(project);
    watcher.watch(project.root());
    List<String> folders = project.folders();
    SortedMap<String, FileStamp> files = new TreeMap<>();
    project.files("").forEach(path -> files.put(path, FileStamp.of(project, path)));
    Listing before = listed;
    Listing found = new Listing(folders, files);
    if (found.equals(before)) {
      return new Look(before, List.of());
    }
    listed = found;
    return new Look(
        found,
        Stream.concat(before.files().keySet().stream(), files.keySet().stream())
            .distinct()
            .filter(path -> !Objects.equals(before.files().get(path), files.get(path)))
            .toList());
  }

  /** Deals with what a kill or a failing disk left, so that no half-made change is taken in. */
  private void tidyUp(Project project) {
    Transaction.recover(project);
    String label = Transaction.takeRolledBack(project);
    if (label != null) {
      console.add(Message.warning("\"" + label + "\" was cut short, and has been undone"));
    }
    if (!swept.getAndSet(true)) {
      TempFiles.sweep(project.root());
    }
  }

  private void show(Look look) {
    Listing before = listing;
    Listing found = look.listing();
    if (!found.equals(before)) {
      listing = found;
      List<String> touched = look.touched();
      if (!before.files().isEmpty()) {
        touched.stream().filter(scripts::containsKey).forEach(this::read);
        changeListeners.forEach(listener -> listener.accept(touched));
      }
      changed.fire();
    }
  }

  /** A path that no file has, in any letter case, from a name that may hold any characters. */
  public static String freePath(List<String> files, String folder, String name, String suffix) {
    return unusedPath(files, Ids.join(folder, FileNames.safe(name)), suffix);
  }

  public static String unusedPath(List<String> files, String stem, String suffix) {
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(files);

    String path = stem + suffix;
    for (int number = 2; taken.contains(path); number++) {
      path = stem + "_" + number + suffix;
    }
    return path;
  }

  private void read(String path) {
    if (reading.add(path) || scripts.containsKey(path)) {
      background.run(
          "Reading " + path, () -> inspect(path), _ -> changed.fire(), () -> reading.remove(path));
    }
  }

  @Override
  public void close() {
    watcher.close();
  }
}
