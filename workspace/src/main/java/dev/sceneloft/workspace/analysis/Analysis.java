package dev.sceneloft.workspace.analysis;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.patch.Diff;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.check.NodeCheck;
import dev.sceneloft.workspace.check.Problem;
import dev.sceneloft.workspace.check.Wiring;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.git.GitStatus;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.open.Scripts;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.project.Epoch;
import dev.sceneloft.workspace.task.BackgroundValue;
import dev.sceneloft.workspace.task.Signal;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The project's problems and the active document's wires, kept up to date in the background. */
public final class Analysis implements AutoCloseable {
  public final Signal changed = new Signal();

  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Scripts scripts;
  private final Assets assets;
  private final GitStatus git;
  private final BackgroundValue<Sources, Findings> checking;
  private final BackgroundValue<Tree, Wiring> tracing;
  private Findings findings = new Findings(List.of(), Map.of());
  private @Nullable Wiring wiring;
  private List<NodeCheck> pluginChecks = List.of();

  /** For the checking thread alone: each file's last result, and what all of them rest on. */
  private final Map<String, Checked> checked = new HashMap<>();

  private List<Object> surroundings = List.of();

  private record Sources(
      Epoch epoch,
      Assets.Listing listing,
      Map<String, Revision> open,
      Map<String, String> editedScripts,
      List<Git.Unmerged> conflicted,
      List<NodeCheck> pluginChecks) {}

  /** {@code source} is a file's stamp, an open document's tree, or a script's unsaved text. */
  private record Checked(Object source, List<Problem> problems) {}

  private record Findings(List<Problem> all, Map<String, Map<String, List<Message>>> byNode) {}

  public Analysis(
      ActiveScene active,
      CurrentProject currentProject,
      Scenes scenes,
      Scripts scripts,
      Assets assets,
      GitStatus git,
      Executor ui) {
    this.active = active;
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.scripts = scripts;
    this.assets = assets;
    this.git = git;

    checking =
        new BackgroundValue<>(
            "check",
            ui,
            Duration.ofMillis(250),
            this::check,
            found -> {
              findings = found;
              changed.fire();
            });
    tracing =
        new BackgroundValue<>(
            "wires",
            ui,
            Duration.ofMillis(30),
            Wiring::new,
            found -> {
              wiring = found;
              changed.fire();
            });
  }

  /** What {@code sceneloft check} would list if everything were saved, errors first. */
  public List<Problem> problems() {
    return findings.all();
  }

  /** The problems of the active document's nodes, by id. */
  public Map<String, List<Message>> byNode() {
    return findings.byNode().getOrDefault(active.document().title(), Map.of());
  }

  /** The wires between nodes that are shown now. A game is shown with those of its document. */
  public Stream<Wiring.Link> links() {
    Wiring known = wiring;
    Tree tree = active.tree();
    IntPredicate stands =
        slot -> known != null && tree.contains(slot) && tree.id(slot).equals(known.tree().id(slot));
    return known == null
        ? Stream.empty()
        : known.links().filter(link -> stands.test(link.holder()) && stands.test(link.target()));
  }

  /** The one file that has a missing file's name, or null. */
  public @Nullable String repairFor(Problem problem) {
    String missing = problem.missing();
    List<String> namesakes =
        missing == null
            ? List.of()
            : assets.files("").stream()
                .filter(path -> Ids.last(path).equalsIgnoreCase(Ids.last(missing)))
                .toList();
    return namesakes.size() == 1 && !namesakes.contains(missing) ? namesakes.getFirst() : null;
  }

  /** Checks the project again, with these rules beside the built-in ones. */
  public void setPluginChecks(List<NodeCheck> checks) {
    pluginChecks = checks;
    update();
  }

  public boolean isCurrent() {
    return checking.isCurrent() && tracing.isCurrent();
  }

  public void update() {
    checking.request(
        new Sources(
            currentProject.epoch(),
            assets.listing(),
            scenes.revisions(),
            scripts.unsavedTexts(),
            git.conflicted(),
            pluginChecks));
    tracing.request(active.document().revision().tree());
  }

  private Findings check(Sources sources) {
    Map<String, Object> files = new TreeMap<>(sources.listing().files());
    // What is found in a scene depends on every file but other scenes' content.
    List<Object> now =
        List.of(
            sources.epoch(),
            sources.pluginChecks(),
            files.entrySet().stream()
                .map(file ->
                    file.getKey().endsWith(SceneFile.SCENE_SUFFIX)
                        ? file.getKey()
                        : file.toString())
                .toList());
    if (!now.equals(surroundings)) {
      surroundings = now;
      checked.clear();
    }
    files.putAll(sources.open());
    files.putAll(sources.editedScripts());
    checked.keySet().retainAll(files.keySet());
    Checker checker =
        new Checker(sources.epoch().project(), assets::inspect, sources.pluginChecks());
    files.forEach((path, source) ->
        checked.compute(
            path,
            (_, last) ->
                new Checked(
                    source,
                    last != null && checksTheSame(last.source(), source)
                        ? last.problems()
                        : switch (source) {
                          case Revision open -> checker.check(sources.epoch().fileOf(open, path));
                          case String text -> Checker.checkScript(path, text);
                          default -> checker.check(path);
                        })));
    // A fault in a prefab is met through each file that uses it, with its line or without.
    Set<Message> seen = new HashSet<>();
    List<Problem> all =
        Stream.concat(
                sources.conflicted().stream().map(file -> new Problem(file.message(), null)),
                files.keySet().stream()
                    .flatMap(path -> requireNonNull(checked.get(path)).problems().stream()))
            .filter(problem ->
                seen.add(
                    problem.message().nodeId().isEmpty()
                        ? problem.message()
                        : problem.message().at(problem.message().file(), 0)))
            .sorted(Comparator.comparing((Problem problem) -> problem.message().level()).reversed())
            .toList();
    return new Findings(
        all,
        all.stream()
            .map(Problem::message)
            .collect(Collectors.groupingBy(Message::file, Collectors.groupingBy(Message::nodeId))));
  }

  /** Moving nodes about, which is most of editing, changes no finding. */
  private static boolean checksTheSame(Object before, Object after) {
    return before.equals(after)
        || (before instanceof Revision old
            && after instanceof Revision now
            && now.tree().hasShapeOf(old.tree())
            && Diff.between(old.tree(), now.tree()).ops().stream()
                .allMatch(op ->
                    op instanceof Op.Put put
                        && Keys.TRANSFORM.field(put.path().getFirst()) != null));
  }

  @Override
  public void close() {
    checking.close();
    tracing.close();
  }
}
