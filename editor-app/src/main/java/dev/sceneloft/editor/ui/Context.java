package dev.sceneloft.editor.ui;

import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.project.Assets;
import dev.sceneloft.workspace.project.Workspace;
import java.util.function.Consumer;

/** What every panel works with. */
public record Context(
    Workspace workspace,
    Commands commands,
    CommandControls controls,
    Drags drags,
    Dialogs dialogs,
    FileOpener opener) {

  /** Asks for a name, makes a script of that name, and hands over its path. */
  public void promptForScript(String suggestion, Consumer<String> then) {
    dialogs.prompt(
        "New Script",
        "The script's name. It goes into the scripts folder.",
        Assets.safeName(suggestion),
        "Create",
        name -> workspace.assets().createScript(name, then));
  }
}
