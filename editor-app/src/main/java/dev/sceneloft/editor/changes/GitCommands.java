package dev.sceneloft.editor.changes;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.git.GitOperation;
import dev.sceneloft.workspace.merge.Conflict;
import dev.sceneloft.workspace.merge.Merge;
import java.util.List;
import java.util.Set;

/** Setting git up to merge scenes, and finishing the merges that it could not. */
public final class GitCommands {
  private final Context context;
  private final Workspace workspace;

  private GitCommands(Context context) {
    this.context = context;
    workspace = context.workspace();
  }

  /** {@code launcher} is the command line that starts Sceneloft. */
  public static void register(Context context, List<String> launcher) {
    GitCommands git = new GitCommands(context);
    context
        .commands()
        .addGlobal(Command.of("git.driver", "Set Up Git Merging", "", () -> git.install(launcher)));
    context
        .commands()
        .addGlobal(
            Command.of(
                    "git.resolve",
                    "Resolve Git Conflicts…",
                    "",
                    () -> git.resolveNext("Git has no scene or prefab in conflict."))
                .when(git.workspace.active()::isEditable));
  }

  private Git git() {
    return new Git(workspace.currentProject().get());
  }

  private void install(List<String> launcher) {
    workspace
        .background()
        .run(
            "Setting up git",
            () -> {
              git().installDriver(launcher);
              return launcher;
            },
            _ ->
                context
                    .dialogs()
                    .tell(
                        "Git now merges scenes and prefabs field by field",
                        Ui.paragraph(
                            "Commit .gitattributes. Git keeps the other half of the set-up in each clone, so everyone on the team runs this command once.")));
  }

  private void resolveNext(String whenDone) {
    workspace
        .background()
        .run(
            "Asking git",
            () -> {
              List<Git.Unmerged> files = git().conflicted();
              return files.stream()
                  .filter(Git.Unmerged::isResolvable)
                  .findFirst()
                  .map(file -> question(file.path()))
                  .orElse(() ->
                      workspace
                          .notices()
                          .tell(
                              files.isEmpty() ? whenDone : files.getFirst().message().describe()));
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
            context,
            merge,
            conflicts,
            operation.describeSides(),
            theirs -> finish(merge, theirs, operation));
  }

  private void finish(Merge merge, Set<String> theirs, GitOperation operation) {
    workspace
        .background()
        .run(
            "Merging " + merge.ours().name(),
            () -> {
              git().resolve(merge.resolve(theirs).file());
              return operation.nextStep();
            },
            next -> resolveNext(("Every conflict is resolved and added. " + next).strip()),
            workspace.assets()::refresh);
  }
}
