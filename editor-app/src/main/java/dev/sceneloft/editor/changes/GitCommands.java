package dev.sceneloft.editor.changes;

import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.git.GitOperation;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import java.util.List;
import java.util.Set;

/** Setting git up to merge scenes, and finishing the merges that it could not. */
public final class GitCommands {

  private final Dialogs dialogs;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final Background background;
  private final Notices notices;

  private GitCommands(
      Dialogs dialogs,
      CurrentProject currentProject,
      Assets assets,
      Background background,
      Notices notices) {
    this.dialogs = dialogs;
    this.currentProject = currentProject;
    this.assets = assets;
    this.background = background;
    this.notices = notices;
  }

  /** {@code launcher} is the command line that starts Sceneloft. */
  public static void register(
      Commands commands,
      Dialogs dialogs,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      Background background,
      Notices notices,
      List<String> launcher) {
    GitCommands git = new GitCommands(dialogs, currentProject, assets, background, notices);
    commands.addGlobal(
        Command.of("git.driver", "Set Up Git Merging", "", () -> git.install(launcher)));
    commands.addGlobal(
        Command.of(
                "git.resolve",
                "Resolve Git Conflicts…",
                "",
                () -> git.resolveNext("Git has no scene or prefab in conflict."))
            .when(active::isEditable));
  }

  private Git git() {
    return new Git(currentProject.get());
  }

  private void install(List<String> launcher) {
    background.run(
        "Setting up git",
        () -> {
          git().installDriver(launcher);
          return launcher;
        },
        _ ->
            dialogs.tell(
                "Git now merges scenes and prefabs field by field",
                Ui.paragraph(
                    "Commit .gitattributes. Git keeps the other half of the set-up in each clone, so everyone on the team runs this command once.")));
  }

  private void resolveNext(String whenDone) {
    background.run(
        "Asking git",
        () -> {
          List<Git.Unmerged> files = git().conflicted();
          return files.stream()
              .filter(Git.Unmerged::isResolvable)
              .findFirst()
              .map(file -> question(file.path()))
              .orElse(() ->
                  notices.tell(files.isEmpty() ? whenDone : files.getFirst().message().describe()));
        },
        Runnable::run);
  }

  /** Works the merge out, and returns what asks the user about it. */
  private Runnable question(String path) {
    Merge merge = git().mergeOf(path);
    List<Conflict> conflicts = merge.resolve(Set.of()).conflicts();
    GitOperation operation = git().operationOn(path);
    return () ->
        ConflictsView.ask(
            dialogs,
            merge,
            conflicts,
            operation.describeSides(),
            theirs -> finish(path, merge, theirs, operation));
  }

  private void finish(String path, Merge merge, Set<String> theirs, GitOperation operation) {
    background.run(
        "Merging " + merge.ours().name(),
        () -> {
          git().resolve(path, merge.resolve(theirs).file());
          return operation.nextStep();
        },
        next -> resolveNext(("Every conflict is resolved and added. " + next).strip()),
        assets::refresh);
  }
}
