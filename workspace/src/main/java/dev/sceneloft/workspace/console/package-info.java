/** What the editor tells its user: the Console's lines, and the notice in the status bar. */
@NullMarked
package dev.sceneloft.workspace.console;

import org.jspecify.annotations.NullMarked;
