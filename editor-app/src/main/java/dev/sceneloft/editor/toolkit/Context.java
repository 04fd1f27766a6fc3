package dev.sceneloft.editor.toolkit;

import dev.sceneloft.editor.platform.SystemInput;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.TextClipboard;
import dev.sceneloft.workspace.settings.Preferences;

/**
 * What the panels of one window share: its commands, dialogs and drags. It holds nothing of the
 * project.
 */
public record Context(
    Preferences preferences,
    Commands commands,
    CommandControls controls,
    SystemInput input,
    Icons icons,
    Drags drags,
    Eyedropper eyedropper,
    Dialogs dialogs,
    TextClipboard clipboard) {}
