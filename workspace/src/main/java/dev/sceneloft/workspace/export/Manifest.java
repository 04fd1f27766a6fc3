package dev.sceneloft.workspace.export;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.SceneStore;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.task.Progress;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What an export holds, and what it leaves out, of the files that a game could load.
 *
 * @param items by status, and then by path
 * @param warnings the places where a script may want a file that is left out
 */
public record Manifest(List<Item> items, List<Message> warnings) {
  /** What happens to a file. Those that deserve a look come first. */
  public enum Status {
    /** It ships, though something covers it. */
    NEEDED,
    /** It ships, because a script may work out its name. */
    UNNAMED,
    LEFT_OUT,
    NAMED
  }

  /** {@code remark} says why it has its status. It is empty for a plain named file. */
  public record Item(String path, Status status, String remark) {
    public boolean ships() {
      return status != Status.LEFT_OUT;
    }

    /** Whether it ships, and perhaps should not. */
    public boolean isMarked() {
      return status == Status.NEEDED || status == Status.UNNAMED;
    }

    public String describe() {
      return remark.isEmpty() ? path : path + " (" + remark + ")";
    }
  }

  /**
   * The scenes and scripts that are to be read instead of their files, by path.
   *
   * @param sideFiles those that saving the scenes will write, which may not exist yet
   */
  public record Unsaved(
      Map<String, SceneFile> scenes, Map<String, String> scripts, Set<String> sideFiles) {
    public static final Unsaved NONE = new Unsaved(Map.of(), Map.of(), Set.of());

    /** An open scene holds its bulk data, and names the files for that only once it is saved. */
    public static Unsaved of(
        Project project, Map<String, SceneFile> open, Map<String, String> scripts) {
      Map<String, SceneFile> scenes = new HashMap<>();
      Set<String> sideFiles = new HashSet<>();
      open.forEach((path, scene) -> {
        try {
          SceneStore.Plan plan = project.scenes().plan(scene);
          scenes.put(path, plan.scene());
          sideFiles.addAll(plan.sideFiles().keySet());
        } catch (BadInput _) {
          // It cannot be saved, which the export will report. Its file stands for it.
        }
      });
      return new Unsaved(scenes, scripts, sideFiles);
    }
  }

  public static Manifest of(Project project, Unsaved unsaved, Progress progress) {
    return new Packing(project, unsaved).work(progress);
  }

  /** The paths of the files that ship. */
  public List<String> paths() {
    return items.stream().filter(Item::ships).map(Item::path).sorted().toList();
  }

  public String summary() {
    return "Files that ship: %d. Of those, named by nothing: %d. Left out: %d."
        .formatted(
            items.size() - count(Status.LEFT_OUT), count(Status.UNNAMED), count(Status.LEFT_OUT));
  }

  private long count(Status status) {
    return items.stream().filter(item -> item.status() == status).count();
  }
}
