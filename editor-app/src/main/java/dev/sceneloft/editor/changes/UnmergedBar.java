package dev.sceneloft.editor.changes;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.git.GitStatus;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Says that git has left files in conflict. They load as any other, so nothing else shows it. */
public final class UnmergedBar extends VBox {
  private static final int MAX_NAMES = 3;

  private final Commands commands;
  private final GitStatus git;

  public UnmergedBar(Commands commands, GitStatus git) {
    this.commands = commands;
    this.git = git;
    setId("unmerged");
    Ui.follow(this::refresh, git.changed);
  }

  private void refresh() {
    List<Git.Unmerged> files = git.conflicted();
    getChildren().clear();
    if (files.isEmpty()) {
      return;
    }
    boolean resolvable = files.stream().anyMatch(Git.Unmerged::isResolvable);
    String text =
        "Git has not finished merging "
            + files.stream()
                .limit(MAX_NAMES)
                .map(Git.Unmerged::path)
                .collect(Collectors.joining(", "))
            + (files.size() > MAX_NAMES ? " and " + (files.size() - MAX_NAMES) + " more" : "")
            + (resolvable
                ? ". Only one side of each conflict is shown."
                : ". Settle each conflict, then run git add or git rm.");
    HBox row = Ui.row("clash", Icon.WARNING.view(), Ui.grow(Ui.paragraph(text)));
    if (resolvable) {
      row.getChildren()
          .add(
              Ui.styled(
                  Ui.button("Resolve Conflicts…", () -> commands.run("git.resolve")), "accent"));
    }
    getChildren().add(row);
  }
}
