package dev.sceneloft.editor.toolkit;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.workspace.command.Sections;
import org.jspecify.annotations.Nullable;

/**
 * A command's button in a toolbar.
 *
 * @param section counted from 0, with a gap between two
 * @param before the id of the command that it goes in front of, if that is in its section
 */
public record ToolbarButton(
    Bar bar, String command, Icon icon, int section, @Nullable String before) {
  /** The toolbars. */
  public enum Bar {
    WINDOW,
    SCENE_VIEW
  }

  /** At the end of a bar, after a gap. */
  public ToolbarButton(Bar bar, String command, Icon icon) {
    this(bar, command, icon, Sections.PLUGINS, null);
  }

  public ToolbarButton inSection(int number) {
    return new ToolbarButton(bar, command, icon, number, before);
  }

  public ToolbarButton inFrontOf(String other) {
    return new ToolbarButton(bar, command, icon, section, other);
  }
}
