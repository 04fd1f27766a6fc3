package dev.sceneloft.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.asset.Folders;
import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import dev.sceneloft.runtime.testing.UiThread;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.check.Problem;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.TextClipboard;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.placing.Placement;
import dev.sceneloft.workspace.plugin.WorkspaceExtensions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** A test with a workspace, and its commands, on the test's project. */
public abstract class InWorkspace extends InProject implements TextClipboard {
  protected final UiThread ui = new UiThread();
  protected Workspace workspace;
  protected Commands commands;
  protected WorkspaceExtensions extensions;
  protected String clipboard = "";

  protected final void open(String... nodes) {
    project.scene(nodes);
    start();
  }

  protected final void start() {
    workspace = new Workspace(project.open(), ui);
    commands = new Commands(() -> {}, workspace.notices()::fail);
    WorkspaceCommands.register(commands, workspace, this, () -> Orbit.HOME.viewpoint(800, 600));
    extensions = new WorkspaceExtensions(DefaultWorkspacePlugins.ALL);
    extensions.attach(workspace, commands, () -> Placement.at(Vec3.ZERO));
    workspace.scenes().open(TestProject.SCENE);
    workspace.assets().refresh();
    settle();
  }

  protected final void settle() {
    ui.await(() -> workspace.background().current() == null);
  }

  /** Lets the workspace see what has been written, without waiting for its watcher. */
  protected final void look() {
    workspace.assets().refresh();
    settle();
  }

  protected final void run(String command) {
    commands.run(command);
    settle();
  }

  protected final void show(String path) {
    workspace.scenes().open(path);
    settle();
  }

  protected final void save() {
    workspace
        .saver()
        .save(workspace.active().document(), workspace.active().document().title(), () -> {});
    settle();
  }

  protected final Selection nodes(String... ids) {
    return Selection.of(Arrays.stream(ids).mapToInt(workspace.active().tree()::slotOf).toArray());
  }

  protected final void set(String id, List<String> path, Value value) {
    workspace.active().edit("Set", ValueEdits.set(nodes(id), path, value));
  }

  protected final Value value(String id, List<String> path) {
    return workspace.active().tree().data(workspace.active().tree().slotOf(id)).fields().at(path);
  }

  protected final void moveA(double x) {
    set("a", List.of(Keys.POSITION), new Vec3(x, 0, 0));
  }

  protected final double xOfA() {
    return workspace.active().tree().pose(workspace.active().tree().slotOf("a"), 0);
  }

  protected final void awaitFrame(long number) {
    ui.await(() -> workspace.play().frame().number() >= number);
  }

  protected final List<Problem> problems() {
    ui.await(() -> workspace.background().current() == null && workspace.analysis().isCurrent());
    return workspace.analysis().problems();
  }

  @Override
  public final String read() {
    return clipboard;
  }

  @Override
  public final void write(String text) {
    clipboard = text;
  }

  @AfterEach
  protected final void closeWorkspace() {
    workspace.close();
    assertThat(project.root().resolve(LocalFolder.LOG)).doesNotExist();
  }

  /** Starts again on a copy of the project as a kill would leave it, and recovers the work. */
  protected final void crashAndRecover() throws IOException {
    workspace.recovery().flush();
    settle();
    Path left = project.root().resolveSibling(Ids.random());
    Folders.copy(project.root(), left);
    workspace.close();
    byte[] settings = Files.readAllBytes(left.resolve(ProjectSettings.FILE_NAME));
    project = new TestProject(left).file(ProjectSettings.FILE_NAME, settings);
    start();
    recover();
  }

  protected final void recover() {
    workspace.recovery().survey(found -> workspace.recovery().restore(found.leftBehind()));
    settle();
  }

  /** Gives up unsaved work, and opens the project again. */
  protected final void restart() {
    workspace.close();
    start();
  }
}
