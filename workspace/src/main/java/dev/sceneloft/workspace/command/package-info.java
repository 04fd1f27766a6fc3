/**
 * The one registry of what the user can do. Menus, shortcuts, the toolbar and tests all go through
 * it.
 */
@NullMarked
package dev.sceneloft.workspace.command;

import org.jspecify.annotations.NullMarked;
