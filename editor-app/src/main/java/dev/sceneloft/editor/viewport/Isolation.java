package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.editing.ActiveScene;
import javafx.scene.layout.HBox;

/** Shows the selection alone, with a bar that says so. */
final class Isolation {
  private Isolation() {}

  static Command command(ActiveScene active) {
    Runnable toggle =
        () -> {
          HiddenAndLocked marks = active.document().marks();
          active
              .document()
              .setMarks(
                  marks.isIsolating()
                      ? marks.withoutIsolation()
                      : marks.isolating(active.tree(), active.selection()));
        };
    return Command.of("isolate", "Isolate", "Slash", toggle)
        .when(() ->
            isOn(active)
                || !(active.selection().isEmpty()
                    || active.selection().contains(active.tree().root())))
        .checkedWhen(() -> isOn(active))
        .inMenu(MenuPath.of("Node").inSection(1).inFrontOf("hide"));
  }

  static FloatingBar bar(ActiveScene active, CommandControls controls) {
    HBox row =
        Ui.row(
            "floating",
            Ui.label("Isolated"),
            Ui.iconButton(Icon.CLOSE, "Show the rest of the scene", () -> controls.run("isolate")));
    row.setId("isolation");
    return new FloatingBar(row, () -> Ui.show(row, isOn(active)));
  }

  private static boolean isOn(ActiveScene active) {
    return active.document().marks().isIsolating();
  }
}
