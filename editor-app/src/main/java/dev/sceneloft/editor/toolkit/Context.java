package dev.sceneloft.editor.toolkit;

import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.TextClipboard;
import dev.sceneloft.workspace.settings.Preferences;

/** What every panel works with. */
public record Context(
    Workspace workspace,
    Preferences preferences,
    Commands commands,
    CommandControls controls,
    Icons icons,
    Drags drags,
    Eyedropper eyedropper,
    Dialogs dialogs,
    TextClipboard clipboard,
    FileOpener opener) {}
