/** The window: it puts the panels together, with the menus, the toolbar and the status bar. */
@NullMarked
package dev.sceneloft.editor.shell;

import org.jspecify.annotations.NullMarked;
