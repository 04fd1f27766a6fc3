package dev.sceneloft.workspace.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.history.History;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.rewrite.DiskFiles;
import dev.sceneloft.workspace.rewrite.ModelFiles;
import dev.sceneloft.workspace.rewrite.ParamRename;
import dev.sceneloft.workspace.rewrite.PathMove;
import dev.sceneloft.workspace.rewrite.ProjectChange;
import dev.sceneloft.workspace.rewrite.Rewrite;
import dev.sceneloft.workspace.rewrite.Tracked;
import dev.sceneloft.workspace.settings.SettingsDraft;
import dev.sceneloft.workspace.task.Background;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Making, moving and deleting the project's files. */
public final class AssetEdits {
  private final CurrentProject currentProject;
  private final Assets assets;
  private final History history;
  private final Background background;
  private final Notices notices;

  public AssetEdits(
      CurrentProject currentProject,
      Assets assets,
      History history,
      Background background,
      Notices notices) {
    this.currentProject = currentProject;
    this.assets = assets;
    this.history = history;
    this.background = background;
    this.notices = notices;
  }

  /** Moves or renames a file or folder. Every reference to it follows. */
  public void move(String from, String typed) {
    String to = DiskFiles.checkedPath(typed);
    checkMovable(from);
    if (!to.equals(from)) {
      String verb = Ids.owner(from).equals(Ids.owner(to)) ? "Rename " : "Move ";
      move(verb + Ids.last(from), pathMove(from, to));
    }
  }

  /** Moves files and folders into a folder, all or none, as one undo step. */
  public void moveInto(List<String> paths, String folder) {
    List<String> moving =
        PathMove.outermost(paths).stream().filter(path -> !Ids.owner(path).equals(folder)).toList();
    moving.forEach(AssetEdits::checkMovable);
    if (!moving.isEmpty()) {
      move(
          "Move " + nameOf(moving),
          PathMove.of(
              currentProject.get().registry(),
              moving,
              path -> DiskFiles.checkedPath(Ids.join(folder, Ids.last(path)))));
    }
  }

  private void move(String label, PathMove wanted) {
    Project project = currentProject.get();
    background.run(
        label,
        () -> ModelFiles.checked(project, wanted),
        move -> history.perform(new ProjectChange(label, move, move), () -> {}));
  }

  /** Moves a file or folder to the project's trash, from where undo brings it back. */
  public void trash(String path) {
    trash(List.of(path));
  }

  /** The same for several, as one undo step. */
  public void trash(List<String> paths) {
    paths.forEach(AssetEdits::checkMovable);
    PathMove move = PathMove.of(currentProject.get().registry(), paths, LocalFolder::inTrash);
    history.perform(new ProjectChange("Delete " + nameOf(paths), move, Rewrite.NONE), () -> {});
  }

  /** Copies files and folders as they are on disk, as one undo step, and hands over the copies. */
  public void duplicate(List<String> paths, Consumer<List<String>> then) {
    String label = "Duplicate " + nameOf(paths);
    background.runLong(
        label,
        progress -> Duplicates.prepare(currentProject.get(), PathMove.outermost(paths), progress),
        move ->
            history.perform(
                new ProjectChange(label, move, Rewrite.NONE),
                () -> then.accept(List.copyOf(move.paths().values()))),
        () -> {});
  }

  /** The name of one file, or how many there are. */
  public static String nameOf(List<String> paths) {
    return paths.size() == 1 ? Ids.last(paths.getFirst()) : paths.size() + " Assets";
  }

  /** Points the references to a missing file at another. */
  public void repair(String missing, String found) {
    history.perform(
        new ProjectChange(
            "Repair " + Ids.last(missing), null, new Tracked(pathMove(missing, found))),
        () -> {});
  }

  /** Hands the values stored for a script's old param to a new one, in every file. */
  public void renameParam(String script, String from, String to) {
    history.perform(
        new ProjectChange(
            "Remap " + from + " to " + to, null, new Tracked(new ParamRename(script, from, to))),
        () -> {});
  }

  /** Saves new settings. Renamed layers follow in every file. */
  public void configure(SettingsDraft draft) {
    history.perform(new ProjectChange("Project Settings", null, draft.toChange()), () -> {});
  }

  public void createFolder(String typed) {
    String path = DiskFiles.checkedPath(typed);
    make(
        project -> {
          DiskFiles.makeFolder(project, path);
          return path;
        },
        _ -> {});
  }

  /** Makes a script from a template, never over another file, and hands over its path. */
  public void createScript(
      String folder, String name, ScriptTemplate template, Consumer<String> then) {
    createFile(
        folder, name, ScriptInfo.SUFFIX, out -> out.write(template.source().getBytes(UTF_8)), then);
  }

  /** The path that {@link #createScript} would give a script now. */
  public String newScriptPath(String folder, String name) {
    return newPath(assets.files(""), folder, name, ScriptInfo.SUFFIX);
  }

  private static String newPath(List<String> files, String folder, String name, String suffix) {
    return Assets.freePath(files, folder, name.replace(suffix, ""), suffix);
  }

  /** Makes a file of any kind, under a name that no other has, and hands over its path. */
  public void createFile(
      String folder,
      String name,
      String suffix,
      AtomicFile.Content content,
      Consumer<String> then) {
    make(
        project -> {
          String path = newPath(project.files(""), folder, name, suffix);
          AtomicFile.write(project.locate(path), path, content);
          return path;
        },
        then);
  }

  /** Makes a scene or a prefab, as the suffix says, with nothing but a root. */
  public void createScene(String folder, String name, String suffix, Consumer<String> then) {
    createScene(folder, name, suffix, _ -> Fields.EMPTY, then);
  }

  /** Makes a material, which a sphere wears in its own tab. */
  public void createMaterial(String folder, String name, Consumer<String> then) {
    Fields components =
        Preset.of(Mesh.Shape.SPHERE).components().with(Material.TYPE.name(), Fields.EMPTY);
    createScene(folder, name, Material.SUFFIX, _ -> Fields.of(Keys.COMPONENTS, components), then);
  }

  /** Makes a variant beside a prefab: a prefab whose root is an instance of it. */
  public void createVariant(String prefab, String name, Consumer<String> then) {
    createScene(
        Ids.owner(prefab),
        name,
        SceneFile.PREFAB_SUFFIX,
        project -> new SceneLoader(project, _ -> {}).template(prefab).link(),
        then);
  }

  private void createScene(
      String folder,
      String name,
      String suffix,
      Function<Project, Fields> rootKeys,
      Consumer<String> then) {
    Project project = currentProject.get();
    createFile(
        folder,
        name,
        suffix,
        out -> {
          SceneFile.Entry root =
              new SceneFile.Entry(
                  Ids.random(), null, rootKeys.apply(project).with(Keys.NAME, Value.of(name)), 0);
          out.write(
              new SceneWriter(project.registry())
                  .bytes(
                      new SceneFile(
                          name, Fields.of(Keys.UID, Value.of(Ids.random())), List.of(root))));
        },
        then);
  }

  /** Copies files and folders from outside into a folder. A name that is taken gets a number. */
  public void copyIn(List<Path> sources, String folder) {
    for (Path source : sources) {
      String name = String.valueOf(source.getFileName());
      background.runLong(
          "Copying " + name,
          progress -> {
            Project project = currentProject.get();
            String stem = Project.stem(name);
            String path =
                Assets.unusedPath(
                    Stream.concat(project.files("").stream(), project.folders().stream()).toList(),
                    Ids.join(folder, stem),
                    name.substring(stem.length()));
            DiskFiles.copyIn(project, source, DiskFiles.checkedPath(path), progress);
            return path;
          },
          path -> notices.tell("Added " + path),
          assets::refresh);
    }
  }

  private void make(Function<Project, String> maker, Consumer<String> then) {
    background.run(
        "Making a file",
        () -> maker.apply(currentProject.get()),
        path -> {
          notices.tell("Made " + path);
          then.accept(path);
        },
        assets::refresh);
  }

  private PathMove pathMove(String from, String to) {
    return new PathMove(currentProject.get().registry(), from, to);
  }

  private static void checkMovable(String path) {
    if (path.equals(ProjectSettings.FILE_NAME)) {
      throw new BadInput(
          path, 0, "it is what makes the folder a project, and must stay where it is");
    }
  }
}
