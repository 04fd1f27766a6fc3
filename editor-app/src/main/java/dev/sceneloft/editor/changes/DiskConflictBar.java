package dev.sceneloft.editor.changes;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.disk.DiskSync;
import dev.sceneloft.workspace.document.DiskConflict;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.merge.Merge;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One line for each open file whose change on disk waits for the user's word. */
public final class DiskConflictBar extends VBox {
  private final Context context;
  private final Workspace workspace;
  private Map<OpenFile<?>, DiskConflict> shown = Map.of();

  public DiskConflictBar(Context context) {
    this.context = context;
    workspace = context.workspace();
    Ui.follow(this::refresh, workspace.active().changed, workspace.scripts().changed);
  }

  private void refresh() {
    Map<OpenFile<?>, DiskConflict> clashes = new LinkedHashMap<>();
    workspace
        .openFiles()
        .all()
        .forEach(
            file -> Optional.ofNullable(file.clash()).ifPresent(clash -> clashes.put(file, clash)));
    if (!clashes.equals(shown)) {
      shown = clashes;
      getChildren().clear();
      clashes.forEach((file, clash) -> getChildren().add(row(file, clash)));
    }
  }

  private Node row(OpenFile<?> file, DiskConflict clash) {
    DiskSync disk = workspace.disk();
    Label text = Ui.grow(Ui.paragraph(clash.describe(file.title())));
    HBox row =
        Ui.row(
            "clash", Icon.WARNING.view(), text, Ui.button("Keep Mine", () -> disk.keepMine(file)));
    if (clash.isReadable()) {
      row.getChildren().add(Ui.button("Take the File's", () -> disk.takeTheirs(file)));
    }
    Merge found = clash.merge();
    if (file instanceof Document document && found != null) {
      row.getChildren()
          .add(
              Ui.styled(
                  Ui.button(
                      "Resolve…",
                      () ->
                          disk.findConflicts(
                              document,
                              found,
                              (merge, conflicts) ->
                                  ConflictsView.ask(
                                      context,
                                      merge,
                                      conflicts,
                                      theirs ->
                                          disk.resolve(document, merge, theirs, clash.stamp())))),
                  "accent"));
    }
    return row;
  }
}
