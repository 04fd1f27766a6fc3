package dev.sceneloft.editor.changes;

import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.disk.DiskSync;
import dev.sceneloft.workspace.document.DiskConflict;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.merge.Merge;
import dev.sceneloft.workspace.open.OpenFiles;
import dev.sceneloft.workspace.open.Scripts;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** One line for each open file whose change on disk waits for the user's word. */
public final class DiskConflictBar extends VBox {
  private final Dialogs dialogs;
  private final OpenFiles openFiles;
  private final DiskSync disk;
  private Map<OpenFile<?>, DiskConflict> shown = Map.of();

  public DiskConflictBar(
      Dialogs dialogs, ActiveScene active, OpenFiles openFiles, Scripts scripts, DiskSync disk) {
    this.dialogs = dialogs;
    this.openFiles = openFiles;
    this.disk = disk;
    Ui.follow(this::refresh, active.changed, scripts.changed);
  }

  private void refresh() {
    Map<OpenFile<?>, DiskConflict> clashes = new LinkedHashMap<>();
    openFiles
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
    Label text = Ui.grow(Ui.paragraph(clash.describe(file)));
    HBox row =
        Ui.row(
            "clash", Icon.WARNING.view(), text, Ui.button("Keep Mine", () -> disk.keepMine(file)));
    if (clash.isReadable()) {
      row.getChildren().add(Ui.button("Reload from Disk", () -> disk.takeTheirs(file)));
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
                                      dialogs,
                                      merge,
                                      conflicts,
                                      theirs ->
                                          disk.resolve(document, merge, theirs, clash.stamp())))),
                  "accent"));
    }
    return row;
  }
}
